/** Builds a shadow tree node by node, and styles it by a sheet, which the strictest policy allows. */

import { type Realm, realmOf } from '../realm.js';

export type Attributes = Record<string, string | number>;

/** Appends an element. An `<svg>`, and whatever is in one, is SVG. */
export function add<T extends Element>(parent: ParentNode, tag: string, attributes = {}): T {
  const isDrawn = tag === 'svg' || 'ownerSVGElement' in parent;
  const namespace = `http://www.w3.org/${isDrawn ? '2000/svg' : '1999/xhtml'}`;
  return parent.appendChild(set(document.createElementNS(namespace, tag) as T, attributes));
}

export function set<T extends Element>(element: T, attributes: Attributes): T {
  for (const name in attributes) element.setAttribute(name, `${attributes[name]}`);
  return element;
}

/** Returns what gives a shadow root these rules, in the document that it is now in. */
export function adoptable(css: string): (root: ShadowRoot) => void {
  // A sheet can be used only in the document that it was made for.
  const sheets = new WeakMap<Realm, CSSStyleSheet>();
  return (root) => {
    const realm = realmOf(root.host);
    let sheet = sheets.get(realm);
    if (!sheet) {
      sheet = new realm.CSSStyleSheet();
      sheet.replaceSync(css);
      sheets.set(realm, sheet);
    }
    if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
  };
}
