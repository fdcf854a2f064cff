/** Spreads a change of theme from an element, by a view transition. */

import type { Realm } from '../realm.js';

/** Long enough to follow by eye, and over before a second pull. */
const DURATION = '600ms';

/**
 * Only the old page is captured, and a growing hole is cut in its picture. What shows through is
 * the live page, which goes on taking the pointer as a captured one would not.
 */
export function reveal(realm: Realm, from: Element, change: () => void): void {
  const { document, innerWidth, innerHeight } = realm;
  if (!document.startViewTransition) {
    change();
    return;
  }
  const { left, top, width, height } = from.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  const farthest = Math.hypot(Math.max(x, innerWidth - x), Math.max(y, innerHeight - y));
  const hole = (radius: number): string =>
    `clip-path:path(evenodd,"M0 0H1e5V1e5H0ZM${x} ${y - radius}` +
    `a${radius} ${radius} 0 0 0 0 ${2 * radius}a${radius} ${radius} 0 0 0 0 ${-2 * radius}Z")`;
  // WebKit takes an arc of no radius for a line, and cannot grow it.
  const sheet = new realm.CSSStyleSheet();
  sheet.replaceSync(
    ':root{view-transition-name:none!important}::view-transition{pointer-events:none}' +
      `::view-transition-old(root){animation:pull-cord ${DURATION} ease both!important}` +
      `@keyframes pull-cord{0%{${hole(1)}}to{${hole(farthest)}}}`,
  );
  const transition = document.startViewTransition(() => {
    document.adoptedStyleSheets.push(sheet);
    change();
  });
  // A transition that is cut short, as by the next, has still made its change.
  transition.ready.catch(() => {});
  transition.finished.then(() => {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((each) => each !== sheet);
  });
}
