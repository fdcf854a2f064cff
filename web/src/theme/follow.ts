/** Lets cords follow the theme, and keeps it on a page that has no head script. */

import type { Realm } from '../realm.js';
import { choiceOf, DARK_SYSTEM, keepTheme, parseChoice, themeOf } from './keeper.js';

/** Tells `follower` the theme, now and after each change. Returns what stops that. */
export function followTheme(realm: Realm, follower: (dark: boolean) => void): () => void {
  const theme = themeOf(realm);
  if (theme.refresh) theme.refresh();
  else keepWithoutScript(realm);
  theme.followers = (theme.followers ?? 0) + 1;
  const tell = (): void => follower(!!theme.dark);
  // In the capture phase, so that the page's own listeners find every cord up to date.
  realm.addEventListener('themechange', tell, true);
  tell();
  return () => {
    realm.removeEventListener('themechange', tell, true);
    theme.followers = (theme.followers ?? 1) - 1;
    if (!theme.followers && !theme.isKeptForGood) theme.stop?.();
  };
}

/**
 * Keeps the theme until `theme.stop` is called. Nothing states the page's default here. So a theme
 * that the page or its library shows, while the user has chosen none, is taken for that.
 */
export function keepWithoutScript(realm: Realm): void {
  const theme = themeOf(realm);
  const root = realm.document.documentElement;
  const adopt = (shown?: string): void => {
    const [word, isDarkSystem] = [parseChoice(shown), realm.matchMedia?.(DARK_SYSTEM).matches];
    if (!word || choiceOf(realm)) return;
    theme.fallback = word === (isDarkSystem ? 'dark' : 'light') ? undefined : word;
  };
  const isMarkedDark = root.matches('.dark,[data-theme=dark]');
  // After the first time, the marks are the keeper's own.
  if (theme.dark === undefined) adopt(isMarkedDark ? 'dark' : root.style.colorScheme);
  theme.dark = root.classList.contains('dark');

  // A library may start later than the cord. This observer is older than the keeper's, so it is
  // called before the keeper puts the marks back.
  const library = new realm.MutationObserver(() => {
    const shown = root.style.colorScheme;
    if (shown === (theme.dark ? 'light' : 'dark')) adopt(shown);
  });
  library.observe(root, { attributeFilter: ['style'] });

  const undo: (() => void)[] = [];
  const keeper = keepTheme(realm, { default: theme.fallback }, (target, type, action) => {
    target?.addEventListener?.(type, action);
    undo.push(() => target?.removeEventListener?.(type, action));
  });
  theme.stop = () => {
    theme.stop = theme.refresh = undefined;
    library.disconnect();
    keeper.disconnect();
    for (const each of undo) each();
  };
}
