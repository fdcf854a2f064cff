/** The Markdown is written for the repository. This says where each file of that is on the site. */

import type { MarkdownRenderer } from 'vitepress';

/** The path of a page in the manual. */
export function placeOf(file: string): string {
  return file.replace(/^(docs|site\/manual)\//, '').replace('README.md', 'index.md');
}

/** A link into `site/` leads to that page of the site, and one to a scene's file plays the scene. */
function onSite(link: string): string {
  return link
    .replace('site/', '')
    .replace('index.html', '')
    .replace(/scenes\/(\w+)\.js/, '#$1');
}

export function repositoryLinks(markdown: MarkdownRenderer): void {
  markdown.core.ruler.push('repository-links', ({ tokens }) => {
    for (const token of tokens.flatMap((block) => block.children ?? [])) {
      const link = token.attrGet('href');
      if (link?.startsWith('../site/')) {
        token.attrSet('href', onSite(link));
        // This keeps VitePress's router from looking for the page in the manual.
        token.attrSet('target', '_self');
      } else if (link) {
        token.attrSet('href', placeOf(link.replace(/^\.\.\/(?=[A-Z]+\.md)/, '')));
      }
    }
  });
}
