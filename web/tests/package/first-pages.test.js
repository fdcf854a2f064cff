/** The first pages for 2D and 3D, followed step by step from an empty folder. */

import assert from 'node:assert/strict';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { glide, usePage } from '../harness/page.js';
import { run, useScratch, visitServed } from '../harness/project.js';
import { ROOT } from '../harness/server.js';
import { snippets } from '../harness/snippets.js';

const page = usePage();
const scratch = useScratch();

async function follow(t, name, ...sections) {
  const [[commands], [program]] = sections.map(snippets);
  const folder = join(scratch, name);
  mkdirSync(folder);
  cpSync(`${ROOT}target/site/downloads/tugline-0.1.0.tgz`, join(folder, 'tugline-0.1.0.tgz'));
  const lines = commands.code.trim().split('\n');
  const serve = lines.pop();
  await run(folder, 'sh', '-ec', lines.join('\n'));
  writeFileSync(join(folder, program.file), program.code);
  await visitServed(t, page, folder, ...serve.split(' '), '--host', '127.0.0.1');
}

/** The middle of all that has one primary colour: 0 is red, and 2 is blue. The canvas is 8 px in. */
async function find(primary) {
  const { data, width } = await page.screenshot();
  let [count, x, y] = [0, 0, 0];
  for (let i = 0; i < data.length; i += 4) {
    if (data[i + primary] < Math.max(data[i + 1], data[i + 2 - primary]) + 75) continue;
    [count, x, y] = [count + 1, x + ((i / 4) % width), y + Math.floor(i / 4 / width)];
  }
  return { x: x / count, y: y / count };
}

function untilNear(primary, place, within) {
  const isNear = ({ x, y }) => Math.hypot(x - place.x, y - place.y) < within;
  return page.driver.wait(async () => isNear(await find(primary)), 60_000);
}

test('in 2D, a swipe cuts the ropes, and the sweet stays in the bowl', async (t) => {
  await follow(
    t,
    'flat',
    'docs/start-2d.md#1. Make a project',
    'docs/start-2d.md#2. Write the game',
  );
  await page.until(() => $('canvas').style.contain);
  await page.untilStill();
  await page.mouse({ x: 40, y: 70 }, 'down', ...glide({ x: 40, y: 70 }, 400, 0), 'up');
  await untilNear(0, { x: 213, y: 321 }, 60);
  await page.untilStill();
  const sweet = await find(0);
  await page.mouse(sweet, 'down', ...glide(sweet, 0, -150), 300, { x: 458, y: 200 }, 800, 'up');
  await untilNear(0, { x: 458, y: 313 }, 40);
});

test('in 3D, the mouse drags the ball', async (t) => {
  await follow(
    t,
    'space',
    'docs/start-3d.md#1. Make a project',
    'docs/start-3d.md#2. Write the scene',
  );
  // A metre is 183 px. The ball comes to rest 15 cm below the middle.
  const rest = { x: 308, y: 235 };
  for (let look = 0; look < 8; look++) await untilNear(2, rest, 6);
  await page.mouse(rest, 'down', ...glide(rest, -110, -70));
  await untilNear(2, { x: rest.x - 110, y: rest.y - 70 }, 25);
  assert.deepEqual(await page.run(() => seen.warnings.filter((it) => !/GL|GPU/.test(it))), []);
});
