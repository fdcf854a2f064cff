/** A window with its own classes. An element may be moved from one to another. */
export type Realm = Window & typeof globalThis;

/** The window that `node` is in. One in an inert document, such as a template's, gets ours. */
export function realmOf(node: Element): Realm {
  return node.ownerDocument.defaultView ?? window;
}
