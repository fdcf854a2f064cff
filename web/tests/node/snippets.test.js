import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ROOT } from '../harness/server.js';
import { allSnippets } from '../harness/snippets.js';

test('every snippet of the README and the manual is run against the installed package', () => {
  const list = (folder, ending) =>
    readdirSync(ROOT + folder).flatMap((name) => (name.endsWith(ending) ? folder + name : []));
  const tests = ['web/tests/package/', 'web/tests/installs/']
    .flatMap((folder) => list(folder, '.test.js'))
    .map((file) => readFileSync(ROOT + file));
  const unrun = ['README.md', ...list('docs/', '.md')]
    .flatMap(allSnippets)
    // Formulas and maps are no code, and xtask is what runs these tests.
    .filter(({ language, code }) => language !== 'text' && !code.startsWith('cargo xtask'))
    .filter(({ section }) => !tests.some((source) => source.includes(`'${section}'`)));
  assert.deepEqual(unrun, []);
});
