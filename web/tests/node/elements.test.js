/** The files that a page loads. */

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { hex, mix, OFFSET_BASIS, readTrace } from '../harness/hash.js';
import { ROOT } from '../harness/server.js';

const BUDGETS = { 'pull-cord.js': 26_000, 'pull-lamp.js': 31_000, 'theme-init.js': 1400 };

for (const [file, budget] of Object.entries(BUDGETS)) {
  test(`dist/${file} is at most ${budget} bytes gzipped`, () => {
    // Node's gzip is a little worse than most, so a file that fits by it fits by any.
    const { length } = gzipSync(readFileSync(`${ROOT}dist/${file}`), { level: 9 });
    assert.ok(length <= budget, `it is ${length}`);
  });
}

/** The module that is embedded in an element's file. */
function wasmOf(file) {
  const [literal] = readFileSync(`${ROOT}dist/${file}`, 'utf8').match(/'([^'\\]|\\.)+'/);
  const entryPoints = [`${ROOT}web/src/seven-bit.ts`];
  const [decoder] = buildSync({
    entryPoints,
    format: 'iife',
    globalName: 'text',
    write: false,
  }).outputFiles;
  return runInNewContext(`${decoder.text} text.decode(${literal})`, { TextEncoder });
}

for (const file of ['pull-cord.js', 'pull-lamp.js']) {
  // The script of crates/tugline/tests/engine/repeatable.rs.
  test(`the wasm in ${file} gives the same bits as a native cord`, () => {
    const wasm = new WebAssembly.Instance(new WebAssembly.Module(wasmOf(file))).exports;
    let hash = OFFSET_BASIS;
    for (const elastic of [false, true]) {
      const cord = wasm.hang(160, elastic, false);
      const points = () => {
        const address = wasm.shape(cord);
        const numbers = new Float64Array(wasm.memory.buffer, address);
        return numbers.slice(3, 1 + numbers[0]);
      };
      for (let frame = 0; frame < 3000; frame++) {
        const aside = Math.abs((frame % 90) - 45) - 20;
        const acts = {
          20: () => wasm.press(cord, ...points().slice(-2), 0, 0),
          90: () => wasm.release(cord),
          120: () => wasm.nudge(cord, 300, -100),
          150: () => wasm.tug(cord),
          170: () => wasm.sway(cord, 5, 40),
          180: () => wasm.reel(cord, 160 - (frame % 7) * 5),
        };
        if (acts[frame % 200]) acts[frame % 200]();
        else wasm.moveTo(cord, aside, 150 + 2 * aside);
        wasm.step(cord, ((frame % 3) + 1) / 100);
        hash = mix(hash, [points()]);
      }
    }
    assert.equal(hex(hash), readTrace('scripted-cord.hash').trim());
  });

  test(`the wasm in ${file} names no folder of the machine that built it`, () => {
    assert.doesNotMatch(Buffer.from(wasmOf(file)).toString('latin1'), /registry[/\\]src/);
  });
}
