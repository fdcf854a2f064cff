import type { Internals } from './checkbox.js';

const NAMING = ['title', 'aria-label', 'aria-labelledby'];

/**
 * Calls `host` by `name` for as long as the page does not name it. Returns what stops that.
 * ARIA has no name that gives way to both a label and a title, so this watches for them.
 */
export function nameByDefault(host: HTMLElement, internals: Internals, name: string): () => void {
  const update = (): void => {
    const labels = Array.from(internals.labels ?? [], (label) => label.textContent);
    const names = [...labels, ...NAMING.map((attribute) => host.getAttribute(attribute))];
    internals.ariaLabel = names.some((text) => text?.trim()) ? null : name;
  };
  const observer = new MutationObserver(update);
  const attributeFilter = ['id', 'for', ...NAMING];
  observer.observe(host.getRootNode(), { subtree: true, childList: true, attributeFilter });
  update();
  return () => {
    observer.disconnect();
    internals.ariaLabel = null;
  };
}
