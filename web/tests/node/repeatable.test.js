import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Rope, World } from 'tugline/rope';
import { hex, mix, OFFSET_BASIS, readTrace } from '../harness/hash.js';

// The scripts of crates/tugline/tests/engine/repeatable.rs.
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

  let hash = OFFSET_BASIS;
  for (let frame = 0; frame < 3000; frame++) {
    paddle.moveTo(220 / 3, 75, frame / 50);
    for (const rope of ropes) {
      rope.pin(0, Math.abs((frame % 80) - 40) * 3, 0);
      if (frame % 300 === 100) rope.grab(30, (frame % 7) * 90 - 300, -50);
      if (frame % 300 === 130) rope.release();
      if (frame % 300 === 200) rope.setLength(200 - (frame % 7) * 10);
      if (frame % 300 === 250) rope.applyImpulse(20, 9000, -9000);
      rope.step(((frame % 3) + 1) / 100);
      hash = mix(hash, [rope.points, rope.tensions]);
    }
  }
  assert.equal(hex(hash), readTrace('scripted-run.hash').trim());
});

test('and after a long scripted world', () => {
  const world = new World({ damping: 2 });
  world.addCapsule({ from: [-900, 300], to: [900, 280], radius: 4, friction: 0.5 });
  const ropes = [-60, 60].map((x) => world.addRope({ from: [x, 0], to: [x / 2, 120], links: 15 }));
  for (const rope of ropes) rope.pin(0);
  const points = [-40, -20, 40, -20, 40, 20, -40, 20];
  const sign = world.addBody({ at: [0, 140], points, mass: 400, friction: 0.3 });
  world.addBody({ at: [-52, -60], radius: 12, mass: 30 });
  world.attach(ropes[0], 15, sign, [-30, -20]);
  world.attach(ropes[1], 15, sign, [30, -20]);

  let hash = OFFSET_BASIS;
  for (let frame = 0; frame < 900; frame++) {
    ropes[0].pin(0, Math.abs((frame % 80) - 40) - 100, 0);
    if (frame === 100) world.tie(ropes[0], 5, ropes[1], 9);
    if (frame === 200) sign.applyImpulse(9e4, -2e5, [10, 140]);
    if (frame >= 300 && frame < 340) sign.grab([40, 20], 90, 60);
    if (frame === 340) sign.release();
    if (frame === 450) ropes[1].cut(12);
    if (frame === 600) ropes[0].cut(12);
    world.step(((frame % 3) + 1) / 100);
    hash = mix(hash, [
      ...world.ropes.flatMap((rope) => [rope.points, rope.tensions]),
      ...world.bodies.map((body) => Float64Array.of(...body.position, body.angle, body.spin)),
    ]);
  }
  assert.equal(hex(hash), readTrace('scripted-world.hash').trim());
});

for (const name of ['one-link', 'sag', 'swing', 'carried-pin']) {
  test(`the Verlet rope follows the ${name} trace`, () => {
    const { options, pinned, anchorPath, pointsAfterTick } = JSON.parse(readTrace(`${name}.json`));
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
