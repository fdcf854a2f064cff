/**
 * Plays every scene roughly, with no browser: a stand-in for the view steps it, and works its hooks as
 * a pointer would. `TUGLINE_SEEDS` says how many times.
 */

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { transformSync } from 'esbuild';
import { Rope } from 'tugline/rope';
import { ROOT } from '../harness/server.js';

const load = (code) => import(`data:text/javascript,${encodeURIComponent(code)}`);
const read = (path) => readFileSync(`${ROOT}site/playground/${path}`, 'utf8');
const { CATALOGUE } = await load(transformSync(read('catalogue.ts'), { loader: 'ts' }).code);

globalThis.document = { querySelector: () => ({ clientHeight: 400 }) };
globalThis.CanvasWorld = class {
  constructor(_, world, options) {
    Object.assign(this, { step: (seconds) => world.step(seconds), ...options, world });
  }
  wake() {}
};
globalThis.CanvasRope = class {
  constructor(_, { y, length, gap }) {
    const shape = { from: [300, y], to: [300, y + length], links: Math.round(length / gap) };
    this.rope = new Rope({ ...shape, solver: 'verlet', gravity: [0, 2160], damping: 1.83 });
    this.rope.pin(0);
    const { rope } = this;
    const world = {
      ropes: [rope],
      bodies: [],
      get asleep() {
        return rope.asleep;
      },
    };
    Object.assign(this, { view: [0, 0, 600, 400], world, step: (seconds) => rope.step(seconds) });
  }
};

let runs = 0;
function start(name) {
  const source = read(`scenes/${name}.js`).replace(/^.*'tugline\/canvas';/m, '');
  return load(
    `${source.replace(/(?<=from ')[^']+/g, (it) => import.meta.resolve(it))} // ${runs++}`,
  );
}

/** Mulberry32. */
function generator(seed) {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    const t = Math.imul(state ^ (state >>> 15), state | 1);
    const u = t ^ (t + Math.imul(t ^ (t >>> 7), t | 61));
    return ((u ^ (u >>> 14)) >>> 0) / 2 ** 32;
  };
}

const pairs = (flat) =>
  Array.from({ length: flat.length / 2 }, (_, i) => [flat[2 * i], flat[2 * i + 1]]);

/** Whether a place is inside a convex outline, by more than a `margin`. */
function isInside([x, y], { corners, radius }, margin) {
  const sides = corners.map(([ax, ay], i) => {
    const [bx, by] = corners[(i + 1) % corners.length];
    const [dx, dy] = [bx - ax, by - ay];
    const share =
      Math.min(Math.max(((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy), 0), 1) || 0;
    const distance = Math.hypot(ax + share * dx - x, ay + share * dy - y);
    return { distance, hand: Math.sign(dx * (y - ay) - dy * (x - ax)) };
  });
  const isInCore = corners.length > 2 && sides.every(({ hand }) => hand === sides[0].hand);
  return (isInCore ? -1 : 1) * Math.min(...sides.map((it) => it.distance)) < radius - margin;
}

function assertNothingIsBuried({ ropes, bodies, obstacles = [], outlines = [] }, margin) {
  const ofRopes = ropes.flatMap((rope) => pairs(rope.points).map((at) => [rope, at]));
  const ofBodies = bodies.map((body) => [body, body.position]);
  for (const outline of outlines) {
    const things = obstacles.includes(outline.what) ? [...ofRopes, ...ofBodies] : ofBodies;
    const buried = things.find(([it, at]) => it !== outline.what && isInside(at, outline, margin));
    assert.ok(!buried, `nothing is inside anything solid: ${buried?.[1]}`);
  }
}

async function play(name, changes, seed) {
  Math.random = generator(seed);
  const { stage, settings, tune } = await start(name);
  const { world, view } = stage;
  const pick = (list) => list[Math.floor(Math.random() * list.length)];
  const anywhere = () => [view[0] + view[2] * Math.random(), view[1] + view[3] * Math.random()];
  /** As shares of the view, from its top left. */
  const places = () =>
    [
      ...world.ropes.flatMap((rope) => pairs(rope.points)),
      ...world.bodies.map((body) => body.position),
    ].map(([x, y]) => [(x - view[0]) / view[2], (y - view[1]) / view[3]]);
  const frame = () => {
    const goesOn = stage.step(0.012 + 0.012 * Math.random());
    assert.ok(
      places()
        .flat()
        .every((share) => Math.abs(share) < 9),
      'nothing explodes',
    );
    return goesOn === true || !world.asleep;
  };
  const wait = (frames) => Array.from({ length: frames }, frame);

  function takeSomething() {
    const [rope, body] = [pick(world.ropes), Math.random() < 0.6 && pick(world.bodies)];
    const point = pick([0, rope.tensions.length, Math.floor(Math.random() * rope.tensions.length)]);
    const at = body ? body.position : pairs(rope.points)[point];
    const own = stage.take?.(at, 10) ?? stage.take?.([500, 250], 10);
    if (own) return [at, own];
    if (body)
      return [at, { move: (to) => body.grab([0, 0], ...to), release: () => body.release() }];
    return [at, { move: (to) => rope.grab(point, ...to), release: () => rope.release() }];
  }

  wait(20);
  Object.assign(settings, changes);
  tune();
  for (let turn = 0; turn < 5; turn++) {
    const [[from, drag], to, frames] = [takeSomething(), anywhere(), pick([6, 15, 30])];
    for (let i = 1; i <= frames; i++) {
      drag.move(from.map((part, axis) => part + ((to[axis] - part) * i) / frames));
      frame();
    }
    wait(pick([0, 15]));
    assertNothingIsBuried(world, view[2] / 600);
    drag.release?.();
    wait(15);
    stage.tap?.(anywhere());
    if (turn % 2) stage.swipe?.(anywhere(), anywhere());
  }

  const isWindy = !!settings.wind;
  let frames = 0;
  while (frames < (isWindy ? 300 : 3600) && frame()) frames++;
  assert.ok(isWindy || frames < 3600, 'it comes to rest within a minute');
  const floor = read(`scenes/${name}.js`).includes('A floor') ? 372 / 400 : 1;
  for (const [x, y] of places()) {
    assert.ok(
      x > -0.02 && x < 1.02 && y > -0.1 && y <= floor,
      `all is in view, and above the floor: ${[x, y]}`,
    );
  }
  for (const rope of name === 'elastic' ? [] : world.ropes) {
    const course = pairs(rope.points);
    for (const { at, body } of world.sliders.filter((it) => it.rope === rope)) {
      course.splice(
        rope.distances.findIndex((it) => it > at),
        0,
        body.position,
      );
    }
    const spans = course
      .slice(1)
      .map(([x, y], i) => Math.hypot(x - course[i][0], y - course[i][1]));
    const out = world.winches.find((it) => it.rope === rope)?.out ?? rope.length;
    const strain = (spans.reduce((sum, span) => sum + span, 0) - out) / rope.length;
    assert.ok(
      !(Math.abs(strain) > (['slackline', 'breaking'].includes(name) ? 0.1 : 0.01)),
      `a rope is off its length by ${strain}`,
    );
  }
}

// Those in 3D need WebGL, and are played in a browser.
const isFlat = ([name]) => !read(`scenes/${name}.js`).includes('tugline/3d');

for (const [name, { sliders }] of Object.entries(CATALOGUE).filter(isFlat)) {
  test(`${name} stands rough play, with each slider at both ends`, async () => {
    const ends = Object.entries(sliders).flatMap(([key, [, min, max]]) => [
      { [key]: min },
      { [key]: max },
    ]);
    const failures = [];
    for (let seed = 0; seed < (process.env.TUGLINE_SEEDS ?? 1); seed++) {
      for (const [i, changes] of ends.entries()) {
        const blame = ({ message }) =>
          failures.push(`seed ${seed}, ${JSON.stringify(changes)}: ${message}`);
        await play(name, changes, 10 * seed + i).catch(blame);
      }
    }
    assert.deepEqual(failures, []);
  });
}
