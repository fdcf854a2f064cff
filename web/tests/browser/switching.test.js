/** `beforechange`, `momentary` and the timing of `sound`. */

import assert from 'node:assert/strict';
import { beforeEach, test } from 'node:test';
import { By, Key } from 'selenium-webdriver';
import { sleep, usePage } from '../harness/page.js';

const page = usePage();
const LABEL = '<label for="cord">Bell</label>';

const WAYS = {
  pull: () => page.pull(),
  tap: async () => page.mouse(await page.pendant(), 'down', 'up', { x: 5, y: 5 }),
  key: () => page.driver.findElement(By.css('pull-cord')).sendKeys(Key.SPACE),
  label: () => page.driver.findElement(By.css('label')).click(),
  'pull()': () => page.run(() => $().pull()),
  'click()': () => page.run(() => $().click()),
};

/** Works the cord in each way, and checks what the page heard of each. */
async function assertEachWay(expected) {
  for (const [way, work] of Object.entries(WAYS)) {
    await work();
    await page.untilStill();
    assert.equal(await page.run(() => seen.events.splice(0).join()), expected, way);
  }
}

beforeEach(async () => {
  await page.open('');
  await page.run(() => localStorage.clear());
});

test('beforechange bubbles before every switching, while the state is still the old one', async () => {
  await page.openCord('id="cord"', LABEL);
  await page.run(() => {
    let was = false;
    addEventListener('beforechange', () => seen.events.push($().checked === was && 'before'));
    addEventListener('change', () => (was = $().checked));
  });
  await assertEachWay('before,input,change');
  await page.run(() => ($().checked = true));
  assert.deepEqual(await page.run(() => seen.events), []);
});

test('cancelling beforechange, or a click, leaves the state, the theme and storage alone', async () => {
  await page.run(() => localStorage.setItem('theme', 'system'));
  await page.openCord('id="cord" theme', LABEL);
  await page.run(() => {
    document.addEventListener('themechange', () => seen.events.push('themechange'));
    addEventListener('click', (event) => event.preventDefault(), { once: true });
    $().click();
    addEventListener('beforechange', (event) => event.preventDefault());
  });
  await assertEachWay('');
  assert.deepEqual(await page.run(() => [$().checked, localStorage.theme]), [false, 'system']);
});

test('a momentary cord is a button: one click for each use, and no state', async () => {
  await page.open(`<form><pull-cord id="cord" momentary checked required theme name="bell"
    style="margin:60px 378px"></pull-cord></form>${LABEL}`);
  await page.run(() => {
    for (const type of ['click', 'beforechange']) {
      $().addEventListener(type, () => seen.events.push(type));
    }
  });
  await assertEachWay('click');
  assert.equal(await page.driver.findElement(By.css('pull-cord')).getAriaRole(), 'button');
  const state = () => [
    $().checked,
    $().matches(':state(checked)'),
    [...new FormData($('form'))].length,
    $('form').checkValidity(),
    localStorage.length,
  ];
  assert.deepEqual(await page.run(state), [false, false, 0, true, 0]);
  await page.run(() => ($().momentary = false));
  const role = () => page.driver.findElement(By.css('pull-cord')).getAriaRole();
  await page.driver.wait(async () => (await role()) === 'switch', 20_000, 'waited for a switch');
});

test('a click that cannot sound at once is not saved up', async () => {
  await page.openCord('sound');
  // An offline context is one that is not yet allowed to run, and it shows what then comes out.
  await page.run(() => {
    window.AudioContext = function Withheld() {
      window.audio = new OfflineAudioContext(1, 44100, 44100);
      return Object.assign(audio, { resume: async () => {}, suspend: async () => {} });
    };
  });
  await page.pull();
  await page.untilStill();
  await sleep(300);
  const loudest = async () => Math.max(...(await audio.startRendering()).getChannelData(0));
  assert.equal(await page.run(loudest), 0);
});
