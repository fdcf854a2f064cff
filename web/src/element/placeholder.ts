/**
 * Keeps each element's place in the layout until it is defined. The rules are in a shadow root,
 * which the element takes over, so that they yield to the page's CSS just as its own will.
 */

import { DEFAULT_LENGTH, parseLength } from './length.js';

const WAITING = ':is(pull-cord,pull-lamp):not(:defined)';

export function keepPlaces(): void {
  keepPlacesIn(document);
  new MutationObserver((records) => {
    for (const record of records) for (const node of record.addedNodes) keepPlacesIn(node);
  }).observe(document, { childList: true, subtree: true });
}

function keepPlacesIn(node: Node): void {
  if ((node as Element).matches?.(WAITING)) keepPlace(node as Element);
  (node as Element).querySelectorAll?.(WAITING).forEach(keepPlace);
}

function keepPlace(element: Element): void {
  const root = element.shadowRoot ?? element.attachShadow({ mode: 'open', clonable: true });
  const length = parseLength(element.getAttribute('length') ?? '') ?? DEFAULT_LENGTH;
  const pendant = document.createElement('slot');
  pendant.name = 'pendant';
  // An empty picture stands for the usual pendant, unless the page slots its own.
  pendant.append(new Image(0, element.matches('[pendant*=none i]') ? 0 : 28));
  const sheet = new CSSStyleSheet();
  const rules = element.matches('pull-lamp')
    ? ':host{display:inline-block;width:280px;max-width:100%;aspect-ratio:5/6}slot{display:none}'
    : ':host{display:inline-flex;contain:layout}slot{display:grid;min-width:44px;visibility:hidden;' +
      `padding-top:clamp(20px,var(--pull-cord-length,${length}px),2000px)}`;
  sheet.replaceSync(`${rules}:host([hidden]){display:none}`);
  root.adoptedStyleSheets = [sheet];
  root.replaceChildren(pendant);
}
