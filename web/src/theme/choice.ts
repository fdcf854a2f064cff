/** Stores the user's choice of theme, where other scripts may be keeping it too. */

import type { Realm } from '../realm.js';
import { keepWithoutScript } from './follow.js';
import { type Choice, choiceOf, DARK_SYSTEM, parseChoice, themeOf } from './keeper.js';

/** The theme that the user has chosen, or else the page's default. */
export function getTheme(): Choice {
  if (!globalThis.document) return 'system';
  return choiceOf(window) ?? themeOf(window).fallback ?? 'system';
}

/** Chooses a theme, as a menu does. `'system'` follows the system. */
export function setTheme(theme: Choice): void {
  const choice = typeof theme === 'string' && parseChoice(theme);
  if (!choice) throw new RangeError("theme must be 'light', 'dark' or 'system'");
  if (!globalThis.document) return;
  // No cord may be there to keep it.
  if (!themeOf(window).refresh) keepWithoutScript(window);
  themeOf(window).isKeptForGood = true;
  store(window, choice, choice === 'system');
}

/** A cord's choice. Choosing the system's own scheme goes back to following the system. */
export function chooseTheme(realm: Realm, dark: boolean): void {
  if (themeOf(realm).forced) return;
  store(realm, dark ? 'dark' : 'light', dark === !!realm.matchMedia?.(DARK_SYSTEM).matches);
}

function store(realm: Realm, choice: Choice, followsSystem: boolean): void {
  const theme = themeOf(realm);
  const forgets = followsSystem && (theme.fallback ?? 'system') === 'system';
  theme.unsaved = forgets ? 'system' : choice;
  try {
    if (forgets) forget(realm, choice);
    else write(realm, choice);
    theme.unsaved = undefined;
  } catch {
    // Storage is blocked or full, so the choice lasts as long as the page.
  }
  theme.refresh?.();
}

/**
 * A library that shares the key may answer its removal by storing a default of its own, which
 * would undo the choice. So it is first only told of a removal, to see what it does.
 */
function forget(realm: Realm, choice: Choice): void {
  const [storage, { key }] = [realm.localStorage, themeOf(realm)];
  const before = storage.getItem(key);
  if (before !== null) storage.setItem(key, choice);
  announce(realm, before, null);
  const answer = parseChoice(storage.getItem(key)) ?? choice;
  if (answer === choice) write(realm, null);
  else if (answer !== 'system') write(realm, choice);
}

function write(realm: Realm, value: string | null): void {
  const [storage, { key }] = [realm.localStorage, themeOf(realm)];
  const before = storage.getItem(key);
  if (value) storage.setItem(key, value);
  else storage.removeItem(key);
  announce(realm, before, value);
}

/** Browsers tell only other tabs. A host that shares the key, such as VitePress, must hear too. */
function announce(realm: Realm, oldValue: string | null, newValue: string | null): void {
  const [storageArea, { key }] = [realm.localStorage, themeOf(realm)];
  realm.dispatchEvent(new realm.StorageEvent('storage', { key, oldValue, newValue, storageArea }));
}
