import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Rope } from 'tugline/rope';

const TRACES = new URL('../../../crates/tugline/tests/engine/traces/', import.meta.url);
const read = (name) => readFileSync(new URL(name, TRACES), 'utf8');

// The script of crates/tugline/tests/engine/repeatable.rs.
test('wasm gives the same bits as native code after a long scripted run', () => {
  const direct = { damping: 0.3, wind: [40, 0] };
  const lively = { solver: 'verlet', gravity: [0, 2160], damping: 1.8275524490825144 };
  const ropes = [direct, { ...direct, bending: 1e6 }, lively].map((options) => {
    const rope = new Rope({ from: [0, 0], to: [160, 120], links: 41, ...options });
    rope.setMass(41, 50);
    return rope;
  });
  ropes[1].addCircle({ center: [20, 120], radius: 15, friction: 0.4 });
  ropes[1].addCapsule({ from: [-200, 190], to: [200, 170], radius: 2 });
  const paddle = ropes[1].addPolygon({ points: [60, 60, 90, 70, 70, 95], friction: 0.2 });
  ropes.push(new Rope({ from: [0, 0], to: [60, 20], links: 41, length: 200, ...direct }));

  let hash = 0x811c9dc5;
  for (let frame = 0; frame < 3000; frame++) {
    paddle.moveTo(220 / 3, 75, frame / 50);
    for (const rope of ropes) {
      rope.pin(0, Math.abs((frame % 80) - 40) * 3, 0);
      if (frame % 300 === 100) rope.grab(30, (frame % 7) * 90 - 300, -50);
      if (frame % 300 === 130) rope.release();
      if (frame % 300 === 200) rope.setLength(200 - (frame % 7) * 10);
      if (frame % 300 === 250) rope.applyImpulse(20, 9000, -9000);
      rope.step(((frame % 3) + 1) / 100);
      for (const { buffer } of [rope.points, rope.tensions]) {
        for (const byte of new Uint8Array(buffer)) hash = Math.imul(hash ^ byte, 0x01000193);
      }
    }
  }
  assert.equal((hash >>> 0).toString(16).padStart(8, '0'), read('scripted-run.hash').trim());
});

for (const name of ['one-link', 'sag', 'swing', 'carried-pin']) {
  test(`the Verlet rope follows the ${name} trace`, () => {
    const { options, pinned, anchorPath, pointsAfterTick } = JSON.parse(read(`${name}.json`));
    const rope = new Rope({ ...options, solver: 'verlet' });
    for (const point of pinned) rope.pin(point);
    let tick = 0;
    for (const [until, expected] of Object.entries(pointsAfterTick)) {
      for (; tick < Number(until); tick++) {
        if (anchorPath?.[tick]) rope.pin(0, ...anchorPath[tick]);
        rope.step(1 / 60);
      }
      const off = Math.max(...rope.points.map((value, i) => Math.abs(value - expected[i])));
      assert.ok(off < 1e-6, `off by ${off} after tick ${until}`);
    }
  });
}
