/** What `<pull-cord>` and the head script cost a page, beside the last release in the same run. */

import { readFileSync } from 'node:fs';
import { type Chromium, frameCost, player, spent } from './chromium.js';

const ROUNDS = 5;

/** In microseconds, now and in the last release. */
export type Pair = [what: string, now: number, released: number];

/** Gives a tag that loads a file of one build. */
type Tag = (file: string) => string;

const SCRIPT = ['ScriptDuration', 'V8CompileDuration'];

const swinging = (count: number, look: string) => async (page: Chromium, tag: Tag) => {
  const cords = `<pull-cord cord="${look}"></pull-cord>`.repeat(count);
  const tug =
    'if (frame % 60 === 0) for (const it of document.querySelectorAll("pull-cord")) it.pull();';
  await page.open(`${cords}<script>${player(tug)}</script>`, { head: tag('pull-cord.js') });
  return frameCost(page);
};

const MEASURES: Record<string, (page: Chromium, tag: Tag) => Promise<number>> = {
  async 'script time to load a page with one cord'(page, tag) {
    await page.open('<pull-cord></pull-cord>', { head: '' });
    const load = `async () => {
      document.head.append(document.createRange().createContextualFragment('${tag('pull-cord.js')}'));
      await customElements.whenDefined('pull-cord');
      for (let i = 0; i < 3; i++) await nextFrame();
    }`;
    return spent(page, SCRIPT, load);
  },
  async 'the first pull, and the frame after it'(page, tag) {
    await page.open('<pull-cord></pull-cord>', { head: tag('pull-cord.js') });
    return spent(page, ['TaskDuration'], 'async () => { $().pull(); await nextFrame(); }');
  },
  'a frame of one moving cord': swinging(1, 'string'),
  'a frame of 20 moving strings': swinging(20, 'string'),
  'a frame of 20 moving chains': swinging(20, 'chain'),
  async 'a change of text among 20,000 elements'(page, tag) {
    const body = `<pull-cord theme></pull-cord><p>0</p><div hidden>${'<i></i>'.repeat(20_000)}</div>`;
    await page.open(body, { head: tag('theme-init.js') + tag('pull-cord.js') });
    const change = "async () => { for (let i = 0; i < 500; i++) await $('p').textContent++; }";
    return (await spent(page, ['TaskDuration'], change)) / 500;
  },
};

/** `released` is the folder that the last release is built in. */
export async function elementCosts(page: Chromium, released: string): Promise<Pair[]> {
  const [ours, theirs] = ['dist', released].map(
    (folder): Tag =>
      (file) => {
        // A comment keeps the browser from reusing what it has compiled.
        const text = `${readFileSync(`${folder}/${file}`, 'utf8')}//${Math.random()}`;
        const type = file.startsWith('pull') ? 'module' : '';
        return `<script type="${type}" src="${page.server.add(text, { extension: '.js' })}"></script>`;
      },
  );
  const pairs: Pair[] = [];
  for (const [what, measure] of Object.entries(MEASURES)) {
    console.error(`browser: ${what}`);
    const pair: Pair = [what, Infinity, Infinity];
    for (let round = 0; round < ROUNDS; round++) {
      pair[1] = Math.min(pair[1], await measure(page, ours));
      pair[2] = Math.min(pair[2], await measure(page, theirs));
    }
    pairs.push(pair);
  }
  return pairs;
}
