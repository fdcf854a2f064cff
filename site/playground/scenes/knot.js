import * as THREE from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { RoomEnvironment } from 'three/addons/environments/RoomEnvironment.js';
import { World } from 'tugline/3d';
import { RopeControls, RopeTube } from 'tugline/three';

// A trefoil that is opened at its bottom, with a tail to each side.
const curve = new THREE.CatmullRomCurve3(
  Array.from({ length: 25 }, (_, i) => 0.55 + (i / 24) * (2 * Math.PI - 1.1)).map(
    (t) =>
      new THREE.Vector3(
        0.11 * (Math.sin(t) - 2 * Math.sin(2 * t)),
        1.0 + 0.085 * (Math.cos(t) + 2 * Math.cos(2 * t)),
        0.07 * Math.sin(3 * t),
      ),
  ),
);
curve.points = [
  new THREE.Vector3(0.5, 1.35, 0),
  new THREE.Vector3(0.1, 1.28, 0.05),
  ...curve.points,
  new THREE.Vector3(-0.1, 1.28, -0.05),
  new THREE.Vector3(-0.5, 1.35, 0),
];

export const world = new World({ damping: 1 });
world.addHull({
  points: [-30, 0, -30, 30, 0, -30, 30, 0, 30, -30, 0, 30, 0, -30, 0],
  friction: 0.6,
});
const LINKS = 60;
const rope = world.addRope({
  through: curve.getSpacedPoints(LINKS).flatMap((it) => it.toArray()),
  radius: 0.027,
  solid: true,
  friction: 0.15,
  bending: 0.1,
  mass: 1,
});

const canvas =
  document.querySelector('canvas') ??
  document.body.appendChild(
    Object.assign(document.createElement('canvas'), { style: 'width: 600px; height: 400px' }),
  );
const renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
Object.assign(renderer, { toneMapping: THREE.ACESFilmicToneMapping }).shadowMap.enabled = true;
const scene = new THREE.Scene();
scene.background = new THREE.Color('#11131f');
scene.fog = new THREE.Fog('#11131f', 6, 12);
scene.environment = new THREE.PMREMGenerator(renderer).fromScene(
  new RoomEnvironment(),
  0.04,
  0.1,
  100,
  { size: 64 },
).texture;
scene.environmentIntensity = 0.35;
export const camera = new THREE.PerspectiveCamera(32, 1, 0.1, 30);
camera.position.set(0.3, 1.7, 4.1);

// Three strands, laid round each other.
const lay = new Uint8Array(4 * 32 * 32).map((_, i) =>
  i % 4 === 3 ? 255 : 110 + 145 * Math.abs(Math.sin((Math.PI * ((i >> 2) + (i >> 7))) / 32)) ** 0.6,
);
const map = Object.assign(new THREE.DataTexture(lay, 32, 32), {
  wrapS: THREE.RepeatWrapping,
  wrapT: THREE.RepeatWrapping,
  magFilter: THREE.LinearFilter,
  minFilter: THREE.LinearMipmapLinearFilter,
  generateMipmaps: true,
  needsUpdate: true,
  colorSpace: THREE.SRGBColorSpace,
});
map.repeat.set(rope.length / 0.055, 3);
const tube = new RopeTube(
  rope,
  new THREE.MeshStandardMaterial({
    color: '#f0bd72',
    map,
    bumpMap: map,
    bumpScale: 3,
    roughness: 0.9,
  }),
);
const floor = new THREE.Mesh(
  new THREE.CircleGeometry(20, 48).rotateX(-Math.PI / 2),
  new THREE.MeshStandardMaterial({ color: '#2b3150', roughness: 1 }),
);
const brass = new THREE.MeshStandardMaterial({ color: '#d8a955', metalness: 1, roughness: 0.3 });
const knobs = [0, LINKS].map(() => new THREE.Mesh(new THREE.SphereGeometry(0.036, 24, 16), brass));
const sun = new THREE.DirectionalLight('#fff2dd', 2.4);
sun.position.set(1, 5, 2.5);
Object.assign(sun.shadow.camera, { left: -2.6, right: 2.6, top: 2.6, bottom: -2.6 });
Object.assign(sun.shadow, { normalBias: 0.02, radius: 3 }).mapSize.setScalar(1024);
sun.castShadow = tube.castShadow = tube.receiveShadow = floor.receiveShadow = true;
scene.add(tube, floor, sun, ...knobs);

const orbit = new OrbitControls(camera, canvas);
Object.assign(orbit, {
  enablePan: false,
  maxPolarAngle: 1.6,
  minDistance: 1.5,
  maxDistance: 7,
}).target.set(0, 0.75, 0);
const controls = new RopeControls(world, camera, canvas);

// Each end is carried toward its place, and slows to a stop as the knot gets tight.
export const settings = { apart: 1.5, held: 1 };
export function tune() {}

const [end, goal] = [new THREE.Vector3(), new THREE.Vector3()];
function carry(seconds = 0) {
  const [points, tension] = [rope.points, Math.max(...rope.tensions, 0)];
  for (const [i, point] of [0, LINKS].entries()) {
    end.fromArray(points, 3 * point);
    if (!settings.held) {
      rope.unpin(point);
      continue;
    }
    goal.set((0.5 - i) * settings.apart, 1.5, 0).sub(end);
    const tightness = goal.x * end.x > 0 ? tension / 40 : 0;
    const speed = tightness < 1 ? 1.25 - 1.2 * tightness : 0;
    // A pin has no limit to its force. One that has gone too far must give way.
    if (tension > 1000) end.x -= 0.1 * seconds * Math.sign(end.x);
    else end.add(goal.clampLength(0, speed * seconds));
    rope.pin(point, ...end.toArray());
  }
}

const timer = new THREE.Timer();
renderer.setAnimationLoop(() => {
  const seconds = Math.min(timer.update().getDelta(), 0.05);
  carry(seconds);
  world.step(seconds);
  tube.update();
  const { points } = rope;
  for (const [i, knob] of knobs.entries()) knob.position.fromArray(points, 3 * LINKS * i);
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
