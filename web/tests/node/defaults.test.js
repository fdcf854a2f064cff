/** The manual's tables of options, against what a new rope, world or body really has. */

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { runInThisContext } from 'node:vm';
import { Rope, World } from 'tugline/rope';
import { ROOT } from '../harness/server.js';

/** The rows of a section whose default is a literal, as `[name, value]`. */
function defaultsIn(page, heading) {
  const sections = readFileSync(`${ROOT}docs/${page}`, 'utf8').split(/^## /m);
  const section = sections.find((text) => text.startsWith(heading));
  const rows = section.matchAll(/^\| `(\w+)` \|[^|]+\| `([^`]+)` \|[^|]+\|$/gm);
  return [...rows].map(([, name, literal]) => [name, runInThisContext(literal)]);
}

const shape = { from: [0, 0], to: [10, 0], links: 2 };
const [direct, verlet] = ['direct', 'verlet'].map((solver) => new Rope({ ...shape, solver }));

for (const [page, heading, count, read] of [
  ['javascript.md', 'Make a rope', 13, (name) => direct[name] ?? verlet[name]],
  ['world.md', 'Make a world', 6, (name) => new World()[name]],
  ['world.md', 'Bodies', 5, (name) => new World().addBody({ at: [0, 0], inertia: 1 })[name]],
]) {
  test(`the defaults under "${heading}" in ${page} are the real ones`, () => {
    const rows = defaultsIn(page, heading);
    assert.equal(rows.length, count);
    assert.deepEqual(
      rows.map(([name]) => [name, read(name)]),
      rows,
    );
  });
}
