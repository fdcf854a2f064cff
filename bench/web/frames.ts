/** What a frame costs Chromium's main thread: script, style, layout and paint. */

import { type Chromium, frameCost, player } from './chromium.js';

const ROUNDS = 5;

const CORD = '<pull-cord style="position:absolute;left:378px;top:60px"></pull-cord>';

/** At this width its cord is as long as the other. */
const LAMP = `<script type="module" src="/dist/pull-lamp.js"></script>
  <pull-lamp style="width:533px"></pull-lamp>`;

/** A tug each second keeps it moving. */
const SWING = 'if (frame % 60 === 0) $("pull-cord, pull-lamp").pull();';

const MANY_ROPES = `<canvas width="1000" height="600"></canvas>
<script type="module">
  import { Rope } from '/dist/rope.js';
  const context = $('canvas').getContext('2d');
  const ropes = Array.from({ length: 200 }, (_, i) => {
    const rope = new Rope({ from: [5 * i, 0], to: [5 * i + 160, 120], links: 40 });
    rope.pin(0);
    return rope;
  });
  ${player(`context.clearRect(0, 0, 1000, 600);
    for (const rope of ropes) {
      rope.step(1 / 60);
      const { points } = rope;
      context.beginPath();
      for (let i = 0; i < points.length; i += 2) context.lineTo(points[i], points[i + 1]);
      context.stroke();
    }`)}
</script>`;

export interface FrameCosts {
  cord: number;
  lamp: number;
  baseline: number;
  manyRopes: number;
}

/** In microseconds a frame. */
export async function frameCosts(page: Chromium): Promise<FrameCosts> {
  console.error('browser: frames');
  await page.open(
    `${CORD}<script>const shapes = []; ${player(`${SWING} shapes.push($().getPoints());`)}</script>`,
  );
  await page.run('() => play()');
  const shapes = JSON.stringify(await page.run('() => shapes'));
  const replay = `path.setAttribute('d', 'M' + shapes[frame].map(({ x, y }) => x + ' ' + y).join('L'));`;
  const bodies: Record<keyof FrameCosts, string> = {
    cord: `${CORD}<script>${player(SWING)}</script>`,
    lamp: `${LAMP}<script>${player(SWING)}</script>`,
    baseline: `<svg width="800" height="400"><path fill="none" stroke="black" stroke-width="2"/></svg>
        <script>const shapes = ${shapes}, path = $('path'); ${player(replay)}</script>`,
    manyRopes: MANY_ROPES,
  };

  const costs: FrameCosts = {
    cord: Infinity,
    lamp: Infinity,
    baseline: Infinity,
    manyRopes: Infinity,
  };
  for (let round = 0; round < ROUNDS; round++) {
    for (const name of ['cord', 'lamp', 'baseline', 'manyRopes'] as const) {
      await page.open(bodies[name]);
      costs[name] = Math.min(costs[name], await frameCost(page));
    }
  }
  return costs;
}
