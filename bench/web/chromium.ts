/** Chromium, and what its main thread spends. */

import { Page } from '../../web/tests/harness/page.js';

export const FRAMES = 180;

export interface Chromium extends Page {
  server: NonNullable<Page['server']>;
  cdp(
    command: string,
    parameters?: object,
  ): Promise<{ metrics: { name: string; value: number }[] }>;
}

export async function inChromium<T>(work: (page: Chromium) => Promise<T>): Promise<T> {
  const page = (await new Page().start({})) as Chromium;
  try {
    return await work(page);
  } finally {
    await page.stop();
  }
}

/** The sum of some `metrics` while a `script` runs in the page, in microseconds of thread time. */
export async function spent(page: Chromium, metrics: string[], script: string): Promise<number> {
  const read = async (): Promise<number> =>
    (await page.cdp('Performance.getMetrics')).metrics
      .filter(({ name }) => metrics.includes(name))
      .reduce((sum, { value }) => sum + 1e6 * value, 0);
  await page.cdp('Performance.enable', { timeDomain: 'threadTicks' });
  const start = await read();
  await page.run(script);
  const end = await read();
  await page.cdp('Performance.disable');
  return end - start;
}

/** A script for a page, which calls `each(frame)` in every frame of `play()`. */
export function player(each: string): string {
  return `window.play = async () => {
    for (let frame = 0; frame < ${FRAMES}; frame++) { await nextFrame(); ${each} }
  };`;
}

/** What a frame of `play()` costs in script, style, layout and paint. */
export async function frameCost(page: Chromium): Promise<number> {
  // The first run warms the compilers.
  await page.run('() => play()');
  return (await spent(page, ['TaskDuration'], '() => play()')) / FRAMES;
}
