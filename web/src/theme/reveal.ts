/** Spreads a change of theme from an element, by a view transition. */

import type { Realm } from '../realm.js';

/** Long enough to follow by eye, and over before a second pull. */
const DURATION = '600ms';

/** With this many corners, a polygon as large as a screen is within a pixel of a circle. */
const CORNERS = 96;

/**
 * Only the old page is captured, and a growing hole is cut in its picture. What shows through is
 * the live page, which goes on taking the pointer as a captured one would not.
 */
export function reveal(realm: Realm, from: Element, change: () => void): void {
  const { document } = realm;
  if (!document.startViewTransition) {
    change();
    return;
  }
  const [start, end] = holes(realm, from.getBoundingClientRect());
  const sheet = new realm.CSSStyleSheet();
  sheet.replaceSync(
    ':root{view-transition-name:none!important}::view-transition{pointer-events:none}' +
      `::view-transition-old(root){animation:pull-cord ${DURATION} ease both!important}` +
      `@keyframes pull-cord{0%{clip-path:${start}}to{clip-path:${end}}}`,
  );
  const transition = document.startViewTransition(() => {
    document.adoptedStyleSheets.push(sheet);
    change();
  });
  const stopForwarding = forwardPointer(realm, from);
  // A transition that is cut short, as by the next, has still made its change.
  transition.ready.then(stopForwarding, stopForwarding);
  transition.finished.then(() => {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((each) => each !== sheet);
  });
}

/**
 * The viewport with a hole at the middle of `box`: of no size, and of all of it. The shapes are in
 * percent, as a page's `zoom` would scale pixels.
 */
function holes({ innerWidth, innerHeight }: Realm, box: DOMRect): string[] {
  const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
  const farthest = Math.hypot(Math.max(x, innerWidth - x), Math.max(y, innerHeight - y));
  return [0, farthest].map((radius) => {
    const corners = Array.from({ length: CORNERS + 1 }, (_, i) => {
      const angle = (2 * Math.PI * i) / CORNERS;
      const [left, top] = [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
      return `${(100 * left) / innerWidth}% ${(100 * top) / innerHeight}%`;
    });
    return `polygon(evenodd,0 0,100% 0,100% 100%,0 100%,0 0,${corners})`;
  });
}

/** While a page is being captured, every pointer event goes to `<html>`. Returns what stops this. */
function forwardPointer(realm: Realm, to: Element): () => void {
  const listeners = new AbortController();
  const forward = (event: PointerEvent): unknown =>
    event.target === realm.document.documentElement &&
    to.dispatchEvent(new realm.PointerEvent(event.type, event));
  for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const) {
    realm.addEventListener(type, forward, { signal: listeners.signal });
  }
  return () => listeners.abort();
}
