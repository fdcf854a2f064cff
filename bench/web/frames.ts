/** What a frame costs Chromium's main thread: script, style, layout and paint. */

import { Page } from '../../web/tests/harness/page.js';

const FRAMES = 180;
const ROUNDS = 5;

interface Chromium extends Page {
  cdp(
    command: string,
    parameters?: object,
  ): Promise<{ metrics: { name: string; value: number }[] }>;
}

/** A script for a page, which calls `each(frame)` in every frame of `play()`. */
function player(each: string): string {
  return `window.play = async () => {
    for (let frame = 0; frame < ${FRAMES}; frame++) { await nextFrame(); ${each} }
  };`;
}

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
export async function frameCosts(): Promise<FrameCosts> {
  console.error('browser: frames');
  const page = (await new Page().start({})) as Chromium;
  const play = (): Promise<unknown> => page.run('() => play()');
  const busy = async (): Promise<number> => {
    const { metrics } = await page.cdp('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN;
  };
  try {
    await page.open(
      `${CORD}<script>const shapes = []; ${player(`${SWING} shapes.push($().getPoints());`)}</script>`,
    );
    await play();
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
        await page.cdp('Performance.enable', { timeDomain: 'threadTicks' });
        // The first run warms the compilers.
        await play();
        const start = await busy();
        await play();
        costs[name] = Math.min(costs[name], (((await busy()) - start) * 1e6) / FRAMES);
        await page.cdp('Performance.disable');
      }
    }
    return costs;
  } finally {
    await page.stop();
  }
}
