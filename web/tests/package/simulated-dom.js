/** Run by Vitest, in jsdom and in happy-dom. */

import { afterEach, expect, test, vi } from 'vitest';
import 'tugline';

const complaints = ['error', 'warn'].map((level) => vi.spyOn(console, level));

afterEach(() => {
  document.body.replaceChildren();
  for (const complaint of complaints) expect(complaint).not.toHaveBeenCalled();
});

test('a click, a key and pull() each switch it, unless it is disabled', () => {
  document.body.innerHTML = '<form><pull-cord name="a" required sound elastic></pull-cord></form>';
  const cord = document.querySelector('pull-cord');
  const heard = [];
  for (const type of ['beforechange', 'input', 'change']) {
    document.body.addEventListener(type, () => heard.push(type));
  }
  const key = () => {
    for (const type of ['keydown', 'keyup'])
      cord.dispatchEvent(new KeyboardEvent(type, { key: ' ' }));
  };
  for (const work of [() => cord.click(), key, () => cord.pull()]) {
    const was = cord.checked;
    cord.disabled = true;
    work();
    cord.disabled = false;
    work();
    expect([cord.checked, heard.splice(0)]).toEqual([!was, ['beforechange', 'input', 'change']]);
  }
  expect(cord.getPoints()).toEqual([]);
  expect(cord.checkValidity()).toBe(true);
  cord.click();
  expect([cord.checkValidity(), cord.validity.valueMissing]).toEqual([false, true]);
});

test('a theme cord marks the page', () => {
  document.body.innerHTML = '<pull-cord theme reveal></pull-cord>';
  document.querySelector('pull-cord').click();
  expect([document.documentElement.dataset.theme, localStorage.theme]).toEqual(['dark', 'dark']);
});
