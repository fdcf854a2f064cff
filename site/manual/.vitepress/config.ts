/** The manual is the project's Markdown files, all in one folder of the site. */

import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { slug } from 'github-slugger';
import { defineConfig } from 'vitepress';
import { liveExamples } from './examples.js';
import { placeOf, repositoryLinks } from './links.js';
import { SIDEBAR } from './sidebar.js';
import { markLongCells } from './tables.js';

const inProject = (path: string): string =>
  fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const read = (path: string): string => readFileSync(inProject(path), 'utf8');

export default defineConfig({
  title: 'Tugline',
  description: 'A pull-cord switch for the web, and a rope for 2D and 3D games.',
  srcDir: inProject(''),
  srcExclude: ['README.md', '{bench,crates,dist,fuzz,target,web}/**'],
  rewrites: placeOf,
  outDir: inProject('target/site/manual'),
  cacheDir: inProject('target/vitepress'),
  // Our own head script and cord keep the theme, as on the rest of the site.
  appearance: false,
  head: [
    ['script', {}, read('dist/theme-init.js')],
    [
      'link',
      { rel: 'icon', href: `data:image/svg+xml,${encodeURIComponent(read('site/icon.svg'))}` },
    ],
  ],
  markdown: {
    // These anchors are GitHub's, so a link works in the repository too.
    anchor: { slugify: (heading) => slug(heading) },
    theme: { light: 'github-light-high-contrast', dark: 'github-dark-default' },
    config: (markdown) =>
      markdown
        .use(repositoryLinks)
        .use(markLongCells)
        .use(liveExamples, read('site/playground/index.html')),
  },
  themeConfig: {
    nav: [
      { text: 'Home', link: '/../', target: '_self' },
      { text: 'Download', link: '/../#use', target: '_self' },
      { text: 'Playground', link: '/../playground/', target: '_self' },
    ],
    sidebar: SIDEBAR,
    outline: [2, 3],
    search: {
      provider: 'local',
      options: {
        // The detailed view would run the live examples of every result.
        detailedView: false,
        // The API has many short entries, which would push the guides out of the list.
        miniSearch: { searchOptions: { boostDocument: (id) => (id.includes('/api/') ? 0.2 : 1) } },
      },
    },
  },
  vite: {
    resolve: { alias: { tugline: inProject('dist/pull-cord.js') } },
    // The search index is large, but is fetched only for a search.
    build: { chunkSizeWarningLimit: 1000 },
  },
});
