/** Marks the sentences in a table's last column. On a phone, such a table is laid out as a list. */

import type { MarkdownRenderer } from 'vitepress';

/** A cell with more characters than this is too long for a phone's column. */
const LONG = 45;

export function markLongCells(markdown: MarkdownRenderer): void {
  markdown.core.ruler.push('long-cells', ({ tokens }) => {
    for (const [i, token] of tokens.entries()) {
      const isLast = token.type === 'td_open' && tokens[i + 3].type === 'tr_close';
      if (isLast && tokens[i + 1].content.length > LONG) token.attrSet('class', 'long');
    }
  });
}
