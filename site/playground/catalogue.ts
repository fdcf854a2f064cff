/** The scenes, with their words and their settings. */

import type { Settings, Size, World } from './scene.js';
import { cable } from './scenes/cable.js';
import { curtain } from './scenes/curtain.js';
import { cutting } from './scenes/cutting.js';
import { elastic } from './scenes/elastic.js';
import { pulley } from './scenes/pulley.js';
import { slackline } from './scenes/slackline.js';
import { solvers } from './scenes/solvers.js';
import { Stage } from './stage.js';

/** A slider, or a colour. */
export type Setting =
  | [label: string, value: number, min: number, max: number, step: number]
  | [label: string, color: string];

export interface Entry {
  title: string;
  blurb: string;
  settings: Record<string, Setting>;
  start(canvas: HTMLCanvasElement, values: object): { destroy(): void };
}

function staged(build: (size: Size, settings: Settings) => World): Entry['start'] {
  return (canvas, values) => new Stage(canvas, (size) => build(size, values as Settings));
}

/** By the name of each scene's source file. */
export const CATALOGUE: Record<string, Entry> = {
  pulley: {
    title: 'Pulley',
    blurb:
      'Two loads over a fixed wheel. Drag either. With enough friction, the light one holds the heavy one.',
    settings: {
      left: ['Left load', 200, 50, 600, 10],
      right: ['Right load', 320, 50, 600, 10],
      friction: ['Friction', 0.05, 0, 0.8, 0.01],
    },
    start: staged(pulley),
  },
  slackline: {
    title: 'Slack line',
    blurb: 'The flatter a line, the harder it pulls. Take out the slack and watch its colour.',
    settings: {
      load: ['Load', 150, 1, 600, 1],
      slack: ['Slack, %', 8, 0, 20, 0.5],
      stiffness: ['Stiffness, EA', 2e7, 1e6, 5e7, 1e6],
    },
    start: staged(slackline),
  },
  cable: {
    title: 'Stiff cable',
    blurb: 'Three cables, each clamped at one end. Bend one and let it spring back.',
    settings: { stiffness: ['Bending stiffness', 1, 0.05, 4, 0.05], load: ['Load', 8, 1, 60, 1] },
    start: staged(cable),
  },
  curtain: {
    title: 'Curtain',
    blurb: 'Strings in a steady wind. Drag the ball through them, or take hold of one.',
    settings: { wind: ['Wind, px/s', 260, -600, 600, 10], damping: ['Damping', 1, 0.2, 3, 0.1] },
    start: staged(curtain),
  },
  cutting: {
    title: 'Cutting',
    blurb:
      'Swipe across the ropes to cut them, or start on one to drag it. Each part keeps its speed.',
    settings: { load: ['Load', 40, 1, 200, 1], friction: ['Friction', 0.5, 0, 1, 0.05] },
    start: staged(cutting),
  },
  solvers: {
    title: 'Two solvers',
    blurb:
      'The same rope and load on each solver. More passes tighten the Verlet rope, at a price.',
    settings: { load: ['Load', 100, 1, 160, 1], iterations: ['Verlet passes', 20, 15, 300, 5] },
    start: staged(solvers),
  },
  elastic: {
    title: 'Elastic rope',
    blurb: 'A CanvasRope. Brush it, take it, and pull until it slips.',
    settings: {
      length: ['Length', 240, 40, 280, 10],
      gap: ['Gap', 10, 6, 40, 1],
      tension: ['Tension', 0.5, 0.3, 1, 0.05],
      thickness: ['Thickness', 1.5, 0.5, 6, 0.5],
      beadRadius: ['Bead radius', 3, 0, 8, 0.5],
      color: ['Colour', '#6f9be8'],
      beadColor: ['Bead colour', '#f3c572'],
    },
    start: elastic,
  },
};
