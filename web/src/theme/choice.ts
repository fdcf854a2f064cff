/** A cord's part in the theme: it follows it, and makes the user's choice. */

import type { Realm } from '../realm.js';
import { DARK_SYSTEM, keepTheme, type Theme, themeOf } from './keeper.js';

type FollowedTheme = Theme & { followers?: number };

/** Tells `follower` the theme, now and after each change. Returns what stops that. */
export function followTheme(realm: Realm, follower: (dark: boolean) => void): () => void {
  const theme: FollowedTheme = themeOf(realm);
  if (theme.refresh) theme.refresh();
  else keepWithoutScript(realm, theme);
  theme.followers = (theme.followers ?? 0) + 1;
  const tell = (): void => follower(!!theme.dark);
  // In the capture phase, so that the page's own listeners find every cord up to date.
  realm.addEventListener('themechange', tell, true);
  tell();
  return () => {
    realm.removeEventListener('themechange', tell, true);
    theme.followers = (theme.followers ?? 1) - 1;
    if (!theme.followers) theme.stop?.();
  };
}

/** On a page without the head script, the theme is kept for as long as a cord follows it. */
function keepWithoutScript(realm: Realm, theme: Theme): void {
  const undo: (() => void)[] = [];
  theme.dark = realm.document.documentElement.classList.contains('dark');
  const observer = keepTheme(realm, {}, (target, type, action) => {
    target?.addEventListener?.(type, action);
    undo.push(() => target?.removeEventListener?.(type, action));
  });
  theme.stop = () => {
    theme.stop = theme.refresh = undefined;
    observer.disconnect();
    for (const each of undo) each();
  };
}

/** Choosing the system's own scheme goes back to following the system. */
export function chooseTheme(realm: Realm, dark: boolean): void {
  const theme = themeOf(realm);
  const { key } = theme;
  const word = dark ? 'dark' : 'light';
  const newValue = dark === !!realm.matchMedia?.(DARK_SYSTEM).matches ? null : word;
  theme.unsaved = newValue ?? '';
  try {
    const storageArea = realm.localStorage;
    const oldValue = storageArea.getItem(key);
    if (newValue) storageArea.setItem(key, newValue);
    else storageArea.removeItem(key);
    theme.unsaved = undefined;
    // Browsers tell only other tabs. A host that shares the key, such as VitePress, must hear too.
    realm.dispatchEvent(
      new realm.StorageEvent('storage', { key, oldValue, newValue, storageArea }),
    );
  } catch {
    // Storage is blocked or full, so the choice lasts as long as the page.
  }
  theme.refresh?.();
}
