/** Keeps a page in its theme. The head script runs this, or else the page's first `theme` cord. */

import type { Realm } from '../realm.js';

/** How the theme fits a site: the head script's `data-` attributes. */
export interface Fit {
  key?: string;
  attribute?: string;
  light?: string;
  dark?: string;
  default?: string;
  force?: string;
}

/** @inline */
export type Choice = 'light' | 'dark' | 'system';

/** A page's theme, which the script and each copy of the element share. */
export interface Theme {
  /** The key in `localStorage`. */
  key: string;
  /** What the page shows. */
  dark?: boolean;
  /** The theme while no choice is stored. */
  fallback?: Choice;
  /** The theme of this page, whatever is stored. */
  forced?: string;
  /** A choice that storage has yet to take, or has refused. */
  unsaved?: Choice;
  /** How many cords follow it. */
  followers?: number;
  /** Whether a keeper that the element's module started outlasts the last cord. */
  isKeptForGood?: boolean;
  /** Looks at the choice again, and shows it. It is absent while nothing keeps the theme. */
  refresh?(): void;
  /** Stops a keeper that a cord started. The script's runs for the page's whole life. */
  stop?(): void;
}

/** Where a window holds its theme. The name cannot be taken by an element's `id`, or a variable. */
export type ThemedRealm = Realm & { 'tugline theme'?: Theme };

export type Listen = (target: EventTarget | undefined, type: string, action: EventListener) => void;

export const DARK_SYSTEM = '(prefers-color-scheme:dark)';

/** A script that undoes this many repairs in a row is left to have its way. */
const MOST_REPAIRS = 9;

/** Repairs that come within this many ms of each other are in a row. */
const QUARREL = 1000;

export function themeOf(realm: ThemedRealm): Theme {
  realm['tugline theme'] ??= { key: 'theme' };
  return realm['tugline theme'];
}

/** It forgives case, spaces and quotes. Some libraries call the system's theme `auto`. */
export function parseChoice(text?: string | null): Choice | undefined {
  const word = /^\W*(light|dark|system|auto)\W*$/i.exec(text ?? '')?.[1].toLowerCase();
  return word?.replace('auto', 'system') as Choice | undefined;
}

/** What the user has chosen, if anything. */
export function choiceOf(realm: Realm): Choice | undefined {
  const { unsaved, key } = themeOf(realm);
  try {
    return unsaved ?? parseChoice(realm.localStorage[key]);
  } catch {
    // Storage is blocked, so there is no choice to restore.
    return undefined;
  }
}

/** It runs until what was given to `listen` is removed, and the observer is disconnected. */
export function keepTheme(realm: Realm, fit: Fit, listen: Listen): MutationObserver {
  const { key = 'theme', attribute = 'data-theme', light = 'light', dark = 'dark' } = fit;
  const theme = themeOf(realm);
  const root = realm.document.documentElement;
  // A simulated DOM may have no media.
  const [system, paper] = [DARK_SYSTEM, 'print'].map((query) => realm.matchMedia?.(query));
  let printing: boolean;
  let repairs = 0;
  let calm: number;

  const wantsDark = (): boolean => {
    const choice = theme.forced || choiceOf(realm) || theme.fallback;
    if (printing || paper?.matches || choice === 'light') return false;
    return choice === 'dark' || !!system?.matches;
  };

  /** Writes only what is wrong, and tells whether anything was. */
  const mark = (): unknown => {
    const value = theme.dark ? dark : light;
    root.style.colorScheme = theme.dark ? 'dark' : 'light';
    if (attribute === 'class') {
      if (light) root.classList.toggle(light, !theme.dark);
      root.classList.toggle(dark, theme.dark);
    } else if (root.getAttribute(attribute) !== value) {
      root.setAttribute(attribute, value);
    }
    root.classList.toggle('dark', theme.dark);
    return observer.takeRecords()[0];
  };

  const refresh = (): void => {
    const was = theme.dark;
    theme.dark = wantsDark();
    mark();
    if (was === !theme.dark) {
      realm.document.dispatchEvent(
        new realm.CustomEvent('themechange', { detail: { dark: theme.dark } }),
      );
    }
  };

  // A router wipes <html>. A library that stores a choice in this tab sends no event, but marks it.
  const observer = new realm.MutationObserver(() => {
    // A router takes color-scheme with the rest, and may do that as often as it likes.
    const pause = root.style.colorScheme ? QUARREL : 0;
    if (wantsDark() !== theme.dark) refresh();
    else if (repairs < MOST_REPAIRS && mark()) {
      repairs++;
      clearTimeout(calm);
      calm = setTimeout(() => (repairs = 0), pause);
    }
  });
  observer.observe(root, { attributes: true });

  listen(system, 'change', refresh);
  listen(paper, 'change', refresh);
  // Another tab may choose, or another page while this one waits behind the back button.
  for (const type of ['storage', 'pageshow', 'beforeprint', 'afterprint']) {
    listen(realm, type, () => {
      printing = type === 'beforeprint';
      refresh();
    });
  }

  theme.stop?.();
  theme.key = key;
  theme.fallback = parseChoice(fit.default);
  theme.forced = parseChoice(fit.force)?.replace('system', '');
  theme.refresh = refresh;
  refresh();
  return observer;
}
