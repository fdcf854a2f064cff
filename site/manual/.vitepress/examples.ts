/** A code block that is marked `live` also runs, as it stands, in a frame above its code. */

import type { MarkdownRenderer } from 'vitepress';

/** A snippet loads some of these itself. A fragment loads none. */
const SCRIPTS = ['theme-init.js', 'pull-cord.classic.js', 'pull-lamp.classic.js'];

const STYLE = `
  html { overflow: hidden }
  body { width: fit-content; min-width: 16rem; max-width: calc(100% - 32px); min-height: 240px }
  body { margin: auto; padding: 16px; font: 16px/1.5 system-ui, sans-serif }
  canvas { display: block; max-width: 100%; height: auto !important; margin: auto }`;

const FIT_FRAME = `new ResizeObserver(() => {
  frameElement.style.height = document.documentElement.offsetHeight + 'px';
}).observe(document.documentElement)`;

/** A script is given the page that its first comment asks for. */
function bodyOf(language: string, code: string): string {
  if (language === 'html') return code;
  const canvas = code.includes('with a <canvas>')
    ? '<canvas width="400" height="300"></canvas>'
    : '';
  return `${canvas}<script type="module">${code}</script>`;
}

function pageOf(body: string, importMap: string): string {
  const missing = SCRIPTS.filter((file) => !body.includes(file)).filter(
    (file) => file === SCRIPTS[0] || body.includes(`<${file.split('.')[0]}`),
  );
  return `<!doctype html><html lang="en"><base href="../downloads/">${importMap}
    ${missing.map((file) => `<script src="${file}"></script>`).join('')}
    <style>${STYLE}</style><script>${FIT_FRAME}</script>${body}`;
}

/** Examples import the same modules as the `playground` page does. */
export function liveExamples(markdown: MarkdownRenderer, playground: string): void {
  const [importMap] = playground.match(/<script type="importmap">.*?<\/script>/s) ?? [''];
  const imports = importMap.replaceAll('./modules/', '../playground/modules/');
  const { fence } = markdown.renderer.rules;
  markdown.renderer.rules.fence = (tokens, index, ...rest) => {
    const { info, content } = tokens[index];
    const code = fence?.(tokens, index, ...rest) ?? '';
    const [language, mark] = info.split(' ');
    if (mark !== 'live') return code;
    const heading = tokens.slice(0, index).findLastIndex(({ type }) => type === 'heading_open');
    const [title, page] = [
      `Live example: ${tokens[heading + 1].content.replaceAll('`', '')}`,
      pageOf(bodyOf(language, content), imports),
    ].map(markdown.utils.escapeHtml);
    return `<iframe v-pre class="live" title="${title}" srcdoc="${page}"></iframe>${code}`;
  };
}
