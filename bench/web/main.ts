/** The rest of `cargo xtask bench`: runs the wasm and browser benchmarks, and reports them all. */

import { readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { chart } from './chart.js';
import { inChromium } from './chromium.js';
import { elementCosts } from './elements.js';
import { frameCosts } from './frames.js';
import { type Row, race } from './race.js';
import { raceInSpace } from './race3d.js';
import type { Scene } from './scene.js';

type Cost = [what: string, micros: number, against: string, theirs: number];

interface Native {
  rows: Row[];
  scenes: Scene[];
  hard: [what: string, time: Row['time'], calm: number][];
  scaling: [links: number, micros: number][];
  worlds: Cost[];
  growth: Cost[];
  game: Cost[];
}

const SHIPPED: Record<string, string[]> = {
  '`dist/pull-cord.js`': ['dist/pull-cord.js'],
  '`dist/pull-lamp.js`': ['dist/pull-lamp.js'],
  '`dist/theme-init.js`': ['dist/theme-init.js'],
  '`tugline/rope`': ['dist/rope.js', 'dist/engine.js'],
  '`tugline/3d`': ['dist/3d.js'],
  '`tugline/three`': ['dist/three.js'],
  'matter-js': ['bench/node_modules/matter-js/build/matter.min.js'],
  'box2d3-wasm': ['mjs', 'wasm'].map(
    (kind) => `bench/node_modules/box2d3-wasm/build/dist/es/deluxe/Box2D.deluxe.${kind}`,
  ),
  Rapier: ['bench/node_modules/@dimforge/rapier2d-compat/dist/rapier.mjs'],
  'Rapier 3D': ['bench/node_modules/@dimforge/rapier3d-compat/dist/rapier.mjs'],
  Jolt: ['bench/node_modules/jolt-physics/dist/jolt-physics.wasm-compat.js'],
};

function figure(value: number, digits = 3): string {
  return value.toLocaleString('en', { maximumSignificantDigits: digits });
}

function table(heading: string, columns: string[], rows: string[][]): string {
  const lines = [columns, columns.map(() => '---'), ...rows].map(
    (cells) => `| ${cells.join(' | ')} |`,
  );
  return `### ${heading}\n\n${lines.join('\n')}\n`;
}

/** Tugline's row in a scene, and then the best of each peer that is tuned, fastest first. */
function bests(rows: Row[], scene: string): Row[] {
  const own = rows.filter((row) => row.scene === scene);
  const tuned = own.filter((row) => row.role === 'tuned').sort((a, b) => a.time.mean - b.time.mean);
  return [
    own[0],
    ...tuned.filter((row) => tuned.find(({ engine }) => engine === row.engine) === row),
  ];
}

function lead(rows: Row[], scene: string): string {
  const [ours, peer] = bests(rows, scene);
  return peer
    ? `**${figure(peer.time.mean / ours.time.mean)}×** ${peer.engine}`
    : 'no peer holds it';
}

function raceTable(heading: string, rows: Row[]): string {
  const columns = [
    'scene',
    'engine',
    'setting',
    'stretch',
    'astray, px',
    'mean µs',
    'worst µs',
    'over Tugline',
  ];
  const cells = rows.map(({ scene, engine, role, setting, accuracy, time: { mean, worst } }) => {
    const times = `${figure(mean / bests(rows, scene)[0].time.mean)}×`;
    const ratio = { ours: '', defaults: '', released: times, tuned: `**${times}**` }[role];
    const stretch = accuracy ? `${figure(+(100 * accuracy.stretch).toFixed(4), 2)}%` : 'fails';
    const astray = accuracy?.astray ? figure(accuracy.astray, 2) : '';
    return [scene, engine, setting, stretch, astray, figure(mean), figure(worst), ratio];
  });
  return table(heading, columns, cells);
}

const native: Native = JSON.parse(readFileSync('target/bench/native.json', 'utf8'));
const released = await import(pathToFileURL(`${process.argv[2]}/rope.js`).href);
const wasm = native.scenes.flatMap((scene) => race(scene, released));
const [spaceColumns, ...spaceRows] = raceInSpace();
const hasChromium = process.env.TUGLINE_BROWSER === 'chromium';
const frames = hasChromium ? await inChromium(frameCosts) : undefined;
const elements = hasChromium ? await inChromium((page) => elementCosts(page, process.argv[2])) : [];

const costs = [...native.worlds, ...native.growth, ...native.game];
if (frames) {
  costs.push(
    ['A moving `<pull-cord>`', frames.cord, 'replaying its points into one path', frames.baseline],
    ['A moving `<pull-lamp>`', frames.lamp, 'a moving `<pull-cord>`', frames.cord],
    ['200 ropes of 40 links, stepped and drawn', frames.manyRopes, 'a 60 Hz frame', 1e6 / 60],
  );
}

const report = [
  `Measured on ${cpus()[0].model}, ${cpus().length} cores, with Node ${process.version}.\n`,
  table(
    'Against the best peer',
    ['scene', 'natively', 'in wasm'],
    native.scenes.map(({ name }) => [name, lead(native.rows, name), lead(wasm, name)]),
  ),
  table(
    'The worst frames',
    ['what', 'mean, in calm frames', 'worst, in calm frames', 'worst, in µs'],
    native.hard.map(([what, { mean, worst }, calm]) => [
      what,
      ...[mean / calm, worst / calm, worst].map((it) => figure(it)),
    ]),
  ),
  raceTable('Native', native.rows),
  raceTable('WebAssembly in Node', wasm),
  table('In 3D', spaceColumns, spaceRows),
  table(
    'Scaling',
    ['links', 'µs a frame', 'over the row above'],
    native.scaling.map(([links, micros], i, all) => [
      figure(links),
      figure(micros),
      i ? `${figure(micros / all[i - 1][1])}×` : '',
    ]),
  ),
  table(
    'Other costs',
    ['what', 'µs', 'against', 'ratio'],
    costs.map(([what, micros, against, theirs]) => [
      what,
      figure(micros),
      against,
      `${figure(micros / theirs)}×`,
    ]),
  ),
  table(
    'The element, beside the last release',
    ['what', 'µs', 'µs in the release', 'ratio'],
    elements.map(([what, now, then]) => [
      what,
      figure(now),
      figure(then),
      `${figure(now / then, 2)}×`,
    ]),
  ),
  table(
    'Size',
    ['what', 'bytes gzipped'],
    Object.entries(SHIPPED).map(([name, files]) => {
      const sizes = files.map((file) => gzipSync(readFileSync(file), { level: 9 }).length);
      return [
        name,
        figure(
          sizes.reduce((total, size) => total + size),
          7,
        ),
      ];
    }),
  ),
].join('\n');

writeFileSync('target/bench/report.md', report);
writeFileSync(
  'target/bench/chart.svg',
  chart(native.scenes.map(({ name }) => [name, bests(wasm, name)])),
);
console.log(
  `${report}\nWritten to target/bench/report.md, with a chart in target/bench/chart.svg.`,
);
