/** The code blocks of the README and the manual, as they stand. */

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { ROOT } from './server.js';

/** The file that a snippet's first comment names, if it does. */
export function fileOf(code) {
  return code.match(/^(?:---\n)?(?:<!--|\/\/|\/\*) ([\w./-]+\.\w+)/)?.[1];
}

/** Each block of a page, with its `section`, such as `README.md#On your page`. */
export function allSnippets(page) {
  const parts = readFileSync(ROOT + page, 'utf8').matchAll(
    /^#+ (.*)$|^```(\w+).*\n([\s\S]*?)^```$/gm,
  );
  let section;
  return [...parts].flatMap(([, heading, language, code]) => {
    if (heading) section = `${page}#${heading.replaceAll('`', '')}`;
    return heading ? [] : { section, language, code, file: fileOf(code) };
  });
}

export function snippets(section) {
  const found = allSnippets(section.split('#')[0]).filter((each) => each.section === section);
  assert.ok(found.length, `${section} has no snippet`);
  return found;
}
