/** Keeps each cord's place in the layout until the element is defined. */

import { DEFAULT_LENGTH, parseLength } from './length.js';

export function keepPlaces(): void {
  const sheet = new CSSStyleSheet();
  let written: string;
  // Few browsers can take a length from an attribute in CSS, so each length gets a rule.
  new MutationObserver(() => {
    let rules = '';
    for (const cord of document.querySelectorAll('pull-cord:not(:defined)')) {
      const text = cord.getAttribute('length') ?? '';
      const length = parseLength(text);
      if (length) rules += `&[length="${text}"]{height:${length + 28}px}`;
    }
    if (rules !== written) {
      written = rules;
      sheet.replaceSync(
        `@layer{pull-cord:not(:defined){display:inline-block;width:44px;height:${DEFAULT_LENGTH + 28}px;${rules}}}`,
      );
    }
  }).observe(document, { childList: true, subtree: true });
  document.adoptedStyleSheets.push(sheet);
}
