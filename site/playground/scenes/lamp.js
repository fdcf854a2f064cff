import * as THREE from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { RoomEnvironment } from 'three/addons/environments/RoomEnvironment.js';
import { World } from 'tugline/3d';
import { RopeBeads, RopeControls } from 'tugline/three';

// In metres. The chain hangs from the socket, beside the stem, and has a pendant on its end.
export const world = new World({ damping: 1.2 });
const [x, top, z] = [0.062, 0.405, 0.02];
const chain = world.addRope({
  from: [x, top, z],
  to: [x + 0.1, top - 0.16, z + 0.03],
  links: 26,
  radius: 0.0033,
  mass: 0.01,
  solid: true,
});
chain.pin(0);
const pendant = world.addBody({
  at: [x + 0.1, top - 0.181, z + 0.03],
  points: [0, 0.01, 0, 0, -0.01, 0],
  radius: 0.008,
  mass: 0.02,
  bounce: 0.3,
});
world.attach(chain, 26, pendant, [0, 0.021, 0]);
world.addCapsule({ from: [0, 0, 0], to: [0, 0.39, 0], radius: 0.009 });
world.addCapsule({ from: [0, 0.395, 0], to: [0, 0.41, 0], radius: 0.02 });

const canvas =
  document.querySelector('canvas') ??
  document.body.appendChild(
    Object.assign(document.createElement('canvas'), { style: 'width: 600px; height: 400px' }),
  );
const renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
Object.assign(renderer, { toneMapping: THREE.ACESFilmicToneMapping }).shadowMap.enabled = true;
const scene = new THREE.Scene();
scene.background = new THREE.Color('#11131f');
scene.fog = new THREE.Fog('#11131f', 1.3, 2.6);
scene.environment = new THREE.PMREMGenerator(renderer).fromScene(
  new RoomEnvironment(),
  0.04,
  0.1,
  100,
  { size: 64 },
).texture;
export const camera = new THREE.PerspectiveCamera(34, 1, 0.05, 10);
camera.position.set(0.3, 0.42, 1.08);

const brass = new THREE.MeshStandardMaterial({ color: '#d8a955', metalness: 1, roughness: 0.32 });
const glass = new THREE.MeshStandardMaterial({
  color: '#0f5c43',
  roughness: 0.15,
  emissive: '#1fae6c',
});
const lining = new THREE.MeshStandardMaterial({
  color: '#8d8878',
  side: THREE.BackSide,
  emissive: '#ffd9a0',
});
const turned = (outline = [0], material = brass, sides = 56) => {
  const points = Array.from({ length: outline.length / 2 }, (_, i) =>
    new THREE.Vector2().fromArray(outline, 2 * i),
  );
  return new THREE.Mesh(new THREE.LatheGeometry(points, sides), material);
};
const dome = Array.from({ length: 17 }, (_, i) => [
  0.175 * Math.cos(i / 10.4),
  0.385 + 0.125 * Math.sin(i / 10.4),
]).flat();
// A mesh with fewer sides makes the shade solid.
const { attributes, index } = turned(dome, glass, 20).geometry;
world.addMesh({ points: [...attributes.position.array], triangles: index?.array, radius: 0.002 });
const stand = turned([
  0.085, 0, 0.087, 0.008, 0.078, 0.018, 0.03, 0.03, 0.014, 0.05, 0.009, 0.075, 0.009, 0.37, 0.02,
  0.39, 0.02, 0.42, 0, 0.42,
]);
const trim = [
  turned([0.173, 0.379, 0.178, 0.382, 0.178, 0.388, 0.173, 0.391]),
  turned([0.02, 0.507, 0.016, 0.515, 0.005, 0.52, 0.009, 0.53, 0, 0.54]),
];
const desk = new THREE.Mesh(
  new THREE.CircleGeometry(3, 48).rotateX(-Math.PI / 2),
  new THREE.MeshStandardMaterial({ color: '#6a4630', roughness: 0.75 }),
);
const beads = new RopeBeads(chain, brass);
const knob = new THREE.Mesh(new THREE.CapsuleGeometry(0.008, 0.02, 6, 16), brass);
const bulb = new THREE.SpotLight('#ffd9a0', 0, 0, 1.05, 0.45);
bulb.position.set(-0.03, 0.47, -0.05);
Object.assign(bulb.shadow, { bias: -0.002, radius: 3 }).mapSize.setScalar(1024);
bulb.shadow.camera.near = 0.11;
bulb.castShadow = beads.castShadow = knob.castShadow = stand.castShadow = desk.receiveShadow = true;
scene.add(stand, ...trim, turned(dome, glass), turned(dome, lining), desk, beads, knob, bulb);

const orbit = new OrbitControls(camera, canvas);
Object.assign(orbit, { enablePan: false, enableZoom: false, maxPolarAngle: 1.7 }).target.set(
  0,
  0.24,
  0,
);
const controls = new RopeControls(world, camera, canvas);

// A switch gives a little when it is pulled hard enough, and then clicks.
export const light = { isOn: true, isHeld: false, travel: 0, glow: 1, hasClicked: false };
controls.addEventListener('dragstart', () =>
  Object.assign(light, { isHeld: true, hasClicked: false }),
);
controls.addEventListener('dragend', () => Object.assign(light, { isHeld: false }));
function work(seconds = 0) {
  const isPulled = light.isHeld && chain.tensions[0] > 3;
  light.travel = THREE.MathUtils.clamp(light.travel + (isPulled ? 0.25 : -0.2) * seconds, 0, 0.016);
  if (light.travel === 0.016 && !light.hasClicked)
    Object.assign(light, { isOn: !light.isOn, hasClicked: true });
  chain.pin(0, x, top - light.travel, z);
  light.glow = THREE.MathUtils.damp(light.glow, Number(light.isOn), 25, seconds);
}

export const settings = { brightness: 100 };
export function tune() {}

const timer = new THREE.Timer();
renderer.setAnimationLoop(() => {
  const seconds = timer.update().getDelta();
  work(seconds);
  world.step(seconds);
  beads.update();
  knob.position.fromArray(pendant.position);
  knob.quaternion.fromArray([...pendant.rotation]);
  const glow = (light.glow * settings.brightness) / 100;
  [bulb.intensity, lining.emissiveIntensity, glass.emissiveIntensity] = [
    2.2 * glow,
    1.5 * glow,
    0.35 * glow,
  ];
  scene.environmentIntensity = 0.16 + 0.2 * glow;
  orbit.update();
  renderer.render(scene, camera);
});
const sizes = new ResizeObserver(() => {
  renderer.setDrawingBufferSize(
    canvas.clientWidth,
    canvas.clientHeight,
    Math.min(devicePixelRatio, 2),
  );
  camera.aspect = canvas.clientWidth / canvas.clientHeight;
  camera.updateProjectionMatrix();
});
sizes.observe(canvas);

export const stage = {
  destroy() {
    sizes.disconnect();
    for (const it of [controls, orbit, renderer]) it.dispose();
    renderer.forceContextLoss();
  },
};
