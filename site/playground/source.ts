/** A scene's file: it is fetched once, shown in colour, and run as often as is wanted. */

import hljs from 'highlight.js/lib/core';
import javascript from 'highlight.js/lib/languages/javascript';

hljs.registerLanguage('javascript', javascript);

const sources = new Map<string, string>();

export async function fetchSource(name: string): Promise<string> {
  const known = sources.get(name);
  if (known) return known;
  const response = await fetch(`scenes/${name}.js`);
  if (!response.ok) throw new Error(`The server answered ${response.status}`);
  const source = await response.text();
  sources.set(name, source);
  return source;
}

export function showSource(source: string, code: HTMLElement): void {
  code.innerHTML = hljs.highlight(source, { language: 'javascript' }).value;
}

/** Loads all that a scene imports, without starting it. */
export async function loadImports(source: string): Promise<void> {
  const imports = [...source.matchAll(/^import .* from '(.+)';$/gm)];
  await Promise.all(imports.map(([, module]) => import(module)));
}

/** Runs it afresh, and gives its exports. A module runs only once under one address. */
export async function runSource<Exports>(source: string): Promise<Exports> {
  const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  try {
    return await import(url);
  } finally {
    URL.revokeObjectURL(url);
  }
}
