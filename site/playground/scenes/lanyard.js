import * as THREE from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { RoomEnvironment } from 'three/addons/environments/RoomEnvironment.js';
import { World } from 'tugline/3d';
import { RopeControls, RopeRibbon } from 'tugline/three';

// Two solid straps carry one badge. When it spins they wind round each other, and then unwind.
export const world = new World({ damping: 0.9, solid: true });
const corners = [-1, 1].flatMap((x) => [-1, 1].flatMap((y) => [0.27 * x, 0.38 * y, 0]));
const badge = world.addBody({ at: [0.25, -0.42, 0], points: corners, radius: 0.012, mass: 1 });
const straps = [-1, 1].map((side) => {
  const clip = 0.05 * side;
  const strap = world.addRope({
    from: [0.3 * side, 1.25, 0],
    to: [0.25 + clip, 0.07, 0],
    length: 1.35,
    links: 22,
    radius: 0.027,
    mass: 0.1,
  });
  strap.pin(0);
  world.attach(strap, 22, badge, [clip, 0.49, 0]);
  return strap;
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
scene.environment = new THREE.PMREMGenerator(renderer).fromScene(
  new RoomEnvironment(),
  0.04,
  0.1,
  100,
  { size: 64 },
).texture;
scene.environmentIntensity = 0.55;
export const camera = new THREE.PerspectiveCamera(32, 1, 0.1, 20);
camera.position.set(0, 0, 4);

/** A texture that is painted with a canvas. */
function print(
  width = 0,
  height = 0,
  color = '',
  lines = [{ text: '', font: '', color: '', y: 0 }],
) {
  const context = new OffscreenCanvas(width, height).getContext('2d');
  if (!context) throw new Error('no canvas');
  Object.assign(context, {
    fillStyle: color,
    textAlign: 'center',
    textBaseline: 'middle',
  }).fillRect(0, 0, width, height);
  for (const { text, font, color, y } of lines)
    Object.assign(context, { font, fillStyle: color }).fillText(text, width / 2, y);
  return Object.assign(new THREE.CanvasTexture(context.canvas), {
    colorSpace: THREE.SRGBColorSpace,
    anisotropy: 8,
  });
}

const webbing = print(512, 96, '#c8402f', [
  { text: 'T U G L I N E', font: 'bold 52px sans-serif', color: '#fff4e0', y: 50 },
]);
Object.assign(webbing, { wrapS: THREE.RepeatWrapping }).repeat.set(3, 1);
const cloth = new THREE.MeshStandardMaterial({ map: webbing, roughness: 0.85 });
const across = new THREE.Vector3();
const ribbons = straps.map((strap) =>
  Object.assign(new RopeRibbon(strap, cloth, { width: 0.085 }), {
    startSide: new THREE.Vector3(1, 0, 0),
    endSide: across,
  }),
);

const outline = new THREE.Shape();
for (const [i, [x, y]] of [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
].entries()) {
  outline.absarc(0.24 * x, 0.35 * y, 0.04, (i * Math.PI) / 2, ((i + 1) * Math.PI) / 2);
}
const face = print(560, 780, '#16433a', [
  { text: 'ROPE  CONF', font: 'bold 34px sans-serif', color: '#9fd8c3', y: 130 },
  { text: '∞', font: '330px Georgia, serif', color: '#f3c572', y: 330 },
  { text: 'Your name', font: 'italic 88px Georgia, serif', color: '#fff4e0', y: 560 },
  { text: 'S P E A K E R', font: 'bold 32px sans-serif', color: '#f3c572', y: 670 },
]);
face.repeat.set(1 / 0.56, 1 / 0.78);
face.offset.set(0.5, 0.5);
const plastic = new THREE.MeshStandardMaterial({ color: '#e8e2d2', roughness: 0.4 });
const steel = new THREE.MeshStandardMaterial({ color: '#d5d9e2', metalness: 1, roughness: 0.3 });
const card = new THREE.Mesh(
  new THREE.ExtrudeGeometry(outline, { depth: 0.014, bevelEnabled: false }).translate(0, 0, -0.007),
  plastic,
);
card.add(
  new THREE.Mesh(
    new THREE.ShapeGeometry(outline).translate(0, 0, 0.008),
    new THREE.MeshStandardMaterial({ map: face, roughness: 0.35 }),
  ),
  new THREE.Mesh(
    new THREE.CapsuleGeometry(0.016, 0.19, 4, 12).rotateZ(Math.PI / 2).translate(0, 0.49, 0),
    steel,
  ),
  new THREE.Mesh(new THREE.TorusGeometry(0.04, 0.008, 8, 24).translate(0, 0.44, 0), steel),
  new THREE.Mesh(new THREE.BoxGeometry(0.06, 0.07, 0.03).translate(0, 0.38, 0), steel),
);
const sun = new THREE.DirectionalLight('#fff2dd', 1.4);
sun.position.set(2, 3, 4);
scene.add(card, ...ribbons, sun);

const orbit = new OrbitControls(camera, canvas);
Object.assign(orbit, { enablePan: false, enableZoom: false }).target.set(0, -0.05, 0);
const controls = new RopeControls(world, camera, canvas);

export const settings = { spin: 8 };
export function tune() {
  badge.setVelocity(...badge.velocity, [0, settings.spin, 0]);
}
tune();

const timer = new THREE.Timer();
renderer.setAnimationLoop(() => {
  world.step(timer.update().getDelta());
  card.position.fromArray(badge.position);
  card.quaternion.fromArray([...badge.rotation]);
  across.set(1, 0, 0).applyQuaternion(card.quaternion);
  for (const ribbon of ribbons) ribbon.update();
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
