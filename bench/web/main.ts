/** The rest of `cargo xtask bench`: runs the wasm and browser benchmarks, and reports them all. */

import { readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { gzipSync } from 'node:zlib';
import { chart } from './chart.js';
import { frameCosts } from './frames.js';
import { type Row, race } from './race.js';
import { OPEN_SCENES } from './scene.js';

type Cost = [what: string, micros: number, against: string, theirs: number];

interface Native {
  rows: Row[];
  scaling: { links: number; micros: number }[];
  far: [alone: number, among: number];
  worlds: Cost[];
}

const SHIPPED: Record<string, string[]> = {
  '`dist/pull-cord.js`': ['dist/pull-cord.js'],
  '`dist/pull-lamp.js`': ['dist/pull-lamp.js'],
  '`dist/theme-init.js`': ['dist/theme-init.js'],
  '`tugline/rope`': ['dist/rope.js', 'dist/engine.js'],
  'matter-js': ['bench/node_modules/matter-js/build/matter.min.js'],
  'box2d3-wasm': ['mjs', 'wasm'].map(
    (kind) => `bench/node_modules/box2d3-wasm/build/dist/es/deluxe/Box2D.deluxe.${kind}`,
  ),
  Rapier: ['bench/node_modules/@dimforge/rapier2d-compat/dist/rapier.mjs'],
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

function raceTable(heading: string, rows: Row[]): string {
  const columns = [
    'scene',
    'engine',
    'setting',
    'stretch',
    'energy kept',
    'µs a frame',
    'over Tugline',
  ];
  const cells = rows.map(({ scene, engine, role, setting, accuracy, micros }) => {
    const ours = rows.find((row) => row.scene === scene && row.role === 'ours');
    const ratio =
      role === 'tuned' || role === 'equal' ? `**${figure(micros / (ours?.micros ?? 0))}×**` : '';
    const stretch = accuracy ? `${figure(100 * accuracy.stretch, 2)}%` : 'blows up';
    const sunk = accuracy?.sunk ? `, sinks ${figure(accuracy.sunk, 2)} px` : '';
    // A rope that has stretched has spent its energy on that, and the figure means nothing.
    const energy = accuracy && accuracy.stretch <= 0.01 ? `${figure(100 * accuracy.energy)}%` : '';
    return [scene, engine, setting, stretch + sunk, energy, figure(micros), ratio];
  });
  return table(heading, columns, cells);
}

function fairRows(rows: Row[], host: string): [string, Row[]][] {
  return [...new Set(rows.map((row) => row.scene))].map((scene) => [
    `${scene}, ${host}`,
    rows.filter((row) => row.scene === scene && (row.role === 'ours' || row.role === 'tuned')),
  ]);
}

const native: Native = JSON.parse(readFileSync('target/bench/native.json', 'utf8'));
const wasm = OPEN_SCENES.flatMap(race);
const frames = process.env.TUGLINE_BROWSER === 'chromium' ? await frameCosts() : undefined;

const costs: Cost[] = [
  ['*cord*, with 1,000 obstacles out of reach', native.far[1], 'with none', native.far[0]],
  ...native.worlds,
];
if (frames) {
  costs.push(
    ['A moving `<pull-cord>`', frames.cord, 'replaying its points into one path', frames.baseline],
    ['A moving `<pull-lamp>`', frames.lamp, 'a moving `<pull-cord>`', frames.cord],
    ['200 ropes of 40 links, stepped and drawn', frames.manyRopes, 'a 60 Hz frame', 1e6 / 60],
  );
}

const report = [
  `Measured on ${cpus()[0].model}, ${cpus().length} cores, with Node ${process.version}.\n`,
  raceTable('Native', native.rows),
  raceTable('WebAssembly in Node', wasm),
  table(
    'Scaling',
    ['links', 'µs a frame', 'over the row above'],
    native.scaling.map(({ links, micros }, i, all) => [
      figure(links),
      figure(micros),
      i ? `${figure(micros / all[i - 1].micros)}×` : '',
    ]),
  ),
  table(
    'Other costs',
    ['what', 'µs a frame', 'against', 'ratio'],
    costs.map(([what, micros, against, theirs]) => [
      what,
      figure(micros),
      against,
      `${figure(micros / theirs)}×`,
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
  chart([...fairRows(native.rows, 'native'), ...fairRows(wasm, 'wasm')]),
);
console.log(
  `${report}\nWritten to target/bench/report.md, with a chart in target/bench/chart.svg.`,
);
