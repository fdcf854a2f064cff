/** The scenes' words and sliders. What each does is in its own file, which knows nothing of these. */

export type Slider = [label: string, min: number, max: number, step: number];

export interface Entry {
  title: string;
  blurb: string;
  /** By the names in the scene's `settings`. */
  sliders: Record<string, Slider>;
  showsTension?: boolean;
}

const GRAVITY: Slider = ['Gravity', 200, 2000, 20];

/** By the name of each scene's file. */
export const CATALOGUE: Record<string, Entry> = {
  crane: {
    title: 'Crane',
    blurb: 'A block and tackle. The crate rises half as far as you wind, for about half the force.',
    sliders: { wound: ['Rope wound in', 0, 320, 5] },
  },
  hook: {
    title: 'Grapple',
    blurb: 'Tap to throw the hook. When it catches, a winch takes in the rope.',
    sliders: { length: ['Reel in to', 90, 320, 10] },
  },
  zipline: {
    title: 'Zip line',
    blurb: 'A trolley runs down the line. Drag the rider back up, and let go.',
    sliders: { brake: ['Brake, % of the weight', 1, 30, 1] },
  },
  breaking: {
    title: 'Weak bridge',
    blurb:
      'Tap to drop crates until the rope breaks. A falling crate pulls harder than a resting one.',
    sliders: { strength: ['Strength, in crates', 9, 30, 1] },
    showsTension: true,
  },
  cutting: {
    title: 'Cutting',
    blurb:
      'Swipe across the ropes to cut them, or start on one to drag it. The parts keep their speed, and pile up.',
    sliders: { gravity: GRAVITY },
    showsTension: true,
  },
  bridge: {
    title: 'Rapier bridge',
    blurb: 'The crates are Rapier’s, and the rope is Tugline’s. Drag one, or tap to drop another.',
    sliders: { length: ['Rope, m', 4.36, 5.2, 0.02] },
  },
  net: {
    title: 'Net',
    blurb: 'Thirteen ropes, tied at every crossing. Throw the ball, or tap to drop it again.',
    sliders: { gravity: GRAVITY },
    showsTension: true,
  },
  sign: {
    title: 'Shop sign',
    blurb: 'A board on two chains, in a gusting wind. Give it a push.',
    sliders: { wind: ['Wind, px/s', 0, 700, 10] },
  },
  cables: {
    title: 'Patch cables',
    blurb: 'Pull out a plug, and put it in another jack.',
    sliders: { slack: ['Slack', 20, 200, 5] },
  },
  pulley: {
    title: 'Pulley',
    blurb:
      'Two loads over a fixed wheel. Drag either. With enough friction, the light one holds the heavy one.',
    sliders: {
      left: ['Left load', 50, 600, 10],
      right: ['Right load', 50, 600, 10],
      friction: ['Friction', 0, 0.8, 0.01],
    },
    showsTension: true,
  },
  cable: {
    title: 'Stiff cable',
    blurb: 'Three cables, each clamped at one end. Bend one and let it spring back.',
    sliders: { stiffness: ['Bending stiffness', 0.05, 4, 0.05], load: ['Load', 1, 60, 1] },
  },
  curtain: {
    title: 'Curtain',
    blurb: 'Strings in a steady wind. Drag the ball through them, or take hold of one.',
    sliders: { wind: ['Wind, px/s', -300, 300, 10], damping: ['Damping', 0.5, 1.5, 0.1] },
  },
  solvers: {
    title: 'Two solvers',
    blurb:
      'The same rope and load on each solver. More passes make the Verlet rope stretch less, and cost more time.',
    sliders: { load: ['Load', 1, 160, 1], iterations: ['Verlet passes', 20, 300, 5] },
  },
  lamp: {
    title: '3D lamp',
    blurb: 'Pull the chain to switch the light. Drag anywhere else to walk round it.',
    sliders: { brightness: ['Brightness, %', 20, 160, 5] },
  },
  lanyard: {
    title: '3D lanyard',
    blurb:
      'Throw the badge, or spin it. Its straps wind round each other, and turn it back to face you.',
    sliders: { spin: ['Spin it, in radians a second', -24, 24, 2] },
  },
  knot: {
    title: '3D knot',
    blurb:
      'Move the ends apart to tighten the knot, and drag it to loosen it. Let go, and it drops in a heap.',
    sliders: { apart: ['Between the ends, m', 0.4, 3.4, 0.1], held: ['Ends held', 0, 1, 1] },
  },
};
