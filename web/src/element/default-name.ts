import type { Internals } from './checkbox.js';

const NAMING = ['title', 'aria-label', 'aria-labelledby'];

/**
 * Calls `host` by `name` for as long as the page does not name it. Returns what stops that.
 * ARIA has no name that gives way to a label, a title and text, so this watches for them.
 */
export function nameByDefault(host: HTMLElement, internals: Internals, name: string): () => void {
  let labels: Node[];
  const update = (): void => {
    labels = [...(internals.labels ?? [])];
    const texts = [...host.childNodes].filter(isInDefaultSlot);
    const names = [...labels, ...texts].map((node) => node.textContent);
    names.push(...NAMING.map((attribute) => host.getAttribute(attribute)));
    internals.ariaLabel = names.some((text) => text?.trim()) ? null : name;
  };

  // Finding its labels takes a search of the page, so most changes must be passed over.
  const isLabel = (node: Node): boolean =>
    !!host.id && (node as HTMLLabelElement).htmlFor === host.id;
  const holdsLabel = (node: Node): boolean =>
    [node, ...((node as Element).querySelectorAll?.('label') ?? [])].some(isLabel);
  const matters = ({ target, addedNodes, removedNodes }: MutationRecord): boolean =>
    [host, ...labels].some((node) => node.contains(target)) ||
    isLabel(target) ||
    [...addedNodes, ...removedNodes].some(holdsLabel);

  const observer = new MutationObserver((records) => records.some(matters) && update());
  const attributeFilter = ['id', 'for', ...NAMING];
  observer.observe(host.getRootNode(), { subtree: true, childList: true, attributeFilter });
  observer.observe(host, { subtree: true, characterData: true });
  update();
  return () => {
    observer.disconnect();
    internals.ariaLabel = null;
  };
}

function isInDefaultSlot(node: Node): boolean {
  return node.nodeType === node.TEXT_NODE || (node as Element).slot === '';
}
