/** The recipes of docs/frameworks.md, in the real frameworks. */

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { By } from 'selenium-webdriver';
import { APP, checksOf } from '../harness/apps.js';
import { run, tool, useProject } from '../harness/project.js';
import { ROOT } from '../harness/server.js';
import { snippets } from '../harness/snippets.js';

const project = useProject('apps');
const { page, folder, create, visitServer } = project;
const { openViteApp, assertSwitches, assertGoesDark } = checksOf(project);
const press = (css) => page.driver.findElement(By.css(css)).click();

test('React 19', async (t) => {
  await openViteApp(
    t,
    create('react-19', snippets('docs/frameworks.md#React 19'), {
      'index.html': APP,
      'main.js': `import { createElement } from 'react'; import { createRoot } from 'react-dom/client';
      import { Lamp } from './Lamp.jsx'; createRoot(app).render(createElement(Lamp));`,
    }),
  );
  await assertSwitches();
});

test('Next.js, beside next-themes', async (t) => {
  const app = create('next-themes', snippets('docs/frameworks.md#Beside next-themes'), {
    'app/layout.jsx': readFileSync(`${ROOT}web/tests/package/apps/next/app/layout.jsx`),
    'app/page.jsx': "export { ThemeCord as default } from './ThemeCord.jsx';",
  });
  await run(app, tool(folder, 'next'), 'build');
  await visitServer(t, 'next-themes', 'next', 'start', '--hostname', '127.0.0.1');
  await page.until(() => Object.keys($()).some((key) => key.startsWith('__reactProps')));
  await assertGoesDark();
});

test('Vue’s v-model stores a boolean', async (t) => {
  await openViteApp(
    t,
    create('v-model', snippets('docs/frameworks.md#Vue'), {
      'index.html': APP,
      'main.js':
        "import { createApp } from 'vue'; import App from './App.vue'; createApp(App).mount('#app');",
    }),
  );
  await assertSwitches();
  assert.equal(await page.run(() => $('output').value), 'true');
});

test('Svelte runs it, and checks its types', async (t) => {
  const manual = snippets('docs/frameworks.md#Svelte');
  const app = create('svelte', manual, {
    'index.html': APP,
    'main.js':
      "import { mount } from 'svelte'; import App from './App.svelte'; mount(App, { target: app });",
    'vite.config.js':
      "import { svelte } from '@sveltejs/vite-plugin-svelte'; export default { plugins: [svelte()] }",
    'svelte.config.js': 'export default {}',
    'tsconfig.json':
      '{ "compilerOptions": { "strict": true, "skipLibCheck": true, "module": "preserve", "target": "es2022", "types": [] }, "include": ["*.svelte"] }',
    'Wrong.svelte': manual[0].code.replace('aria-label', 'cord="wire" aria-label'),
  });
  const report = await run(app, tool(folder, 'svelte-check'), '--output', 'machine').catch(String);
  assert.deepEqual(report.match(/(ERROR|WARNING) "\S+"/g), ['ERROR "Wrong.svelte"'], report);
  await openViteApp(t, app);
  for (let round = 0; round < 2; round++) {
    await assertSwitches();
    assert.equal(await page.run(() => $('output').value), 'true');
    await page.untilStill();
    await press('[type=reset]');
    assert.deepEqual(await page.run(() => [$().checked, $('output').value]), [false, 'false']);
  }
});

for (const environment of ['jsdom', 'happy-dom']) {
  test(`in ${environment} it switches, with no error or warning`, async () => {
    const app = create(environment, snippets('docs/frameworks.md#Unit tests'), {
      'all.test.js': readFileSync(new URL('simulated-dom.js', import.meta.url)),
    });
    const report = await run(
      app,
      tool(folder, 'vitest'),
      'run',
      '--environment',
      environment,
      '--reporter=json',
    );
    assert.equal(JSON.parse(report).numPassedTests, 3);
  });
}

test('react-hook-form gets a boolean, and requires it to be on', async (t) => {
  const app = create('hook-form', snippets('docs/frameworks.md#react-hook-form'), {
    'index.html': APP,
    'main.js': `import { createElement } from 'react'; import { createRoot } from 'react-dom/client';
      import { Lamp } from './Lamp.jsx'; window.sent = [];
      createRoot(app).render(createElement(Lamp, { onSubmit: (values) => sent.push(values) }));`,
  });
  await openViteApp(t, app);
  await page.until(() => $());
  await press('button');
  await page.until(() => $('p') && document.activeElement === $());
  await assertSwitches();
  await page.until(() => !$('p'));
  await page.untilStill();
  await press('button');
  await page.until(() => sent.length);
  await page.pull();
  await page.untilStill();
  await press('button');
  await page.until(() => $('p'));
  assert.deepEqual(await page.run(() => sent), [{ lamp: true }]);
});

test('a theme cord agrees with next-themes, which is dark by default', async (t) => {
  const app = create('next-dark', [], {
    'app/layout.jsx': readFileSync(
      `${ROOT}web/tests/package/apps/next/app/layout.jsx`,
      'utf8',
    ).replace('attribute=', 'defaultTheme="dark" attribute='),
    'app/page.jsx': `'use client';
      import { useTheme } from 'next-themes'; import { useEffect } from 'react'; import 'tugline';
      export default function Page() {
        const menu = useTheme();
        useEffect(() => void (window.menu = menu));
        return <pull-cord theme tabIndex={0} />;
      }`,
  });
  await run(app, tool(folder, 'next'), 'build');
  await visitServer(t, 'next-dark', 'next', 'start', '--hostname', '127.0.0.1');
  const untilAll = async (theme) => {
    await page.untilStill();
    await page.until(
      (word) =>
        window.menu?.resolvedTheme === word &&
        document.documentElement.className === word &&
        $().checked === (word === 'dark'),
      theme,
    );
  };
  await untilAll('dark');
  // Once with no reload, and once with a stored choice that hides what the default is.
  for (const reloads of [false, true]) {
    for (const theme of ['light', 'dark', 'light', 'dark']) {
      if (reloads) await page.refresh();
      await page.pull();
      await untilAll(theme);
    }
  }
  await page.run(() => menu.setTheme('system'));
  await untilAll('light');
});

test('an Angular formControl reads, writes and disables it', async (t) => {
  const app = create('angular', snippets('docs/frameworks.md#Angular'), {
    'index.html': `<app-lamp></app-lamp>${APP}`,
    'tsconfig.json': '{ "compilerOptions": { "experimentalDecorators": true } }',
    'main.js': `import '@angular/compiler'; import { bootstrapApplication } from '@angular/platform-browser';
      import { Lamp } from './lamp.ts';
      bootstrapApplication(Lamp).then(({ components }) => (window.lamp = components[0].instance.lamp));`,
  });
  await openViteApp(t, app);
  await assertSwitches();
  const found = await page.run(() => {
    const pulled = [lamp.value, lamp.dirty];
    lamp.reset(false);
    lamp.disable();
    return [...pulled, $().checked, $().disabled];
  });
  assert.deepEqual(found, [true, true, false, true]);
});

const STRICT = { strict: true, noEmit: true, module: 'preserve', target: 'es2022', types: [] };

/** Each line that is marked must fail to compile, and no other. */
const JSX = `import 'tugline'; import 'tugline/lamp';
  export const uses = [
    <pull-cord ref={(el) => el?.nudge(1, 0)} onChange={(e) => e.stopPropagation()} />,
    <pull-cord onInput={(e) => e.currentTarget.checked} onClick={(e) => e.currentTarget.pull()} />,
    <pull-cord id="a" aria-label="A" checked sway length={90} cord="chain" pendant="ring">A</pull-cord>,
    <pull-lamp kind="ceiling" theme reveal onChange={(e) => e.target.kind} />,
    // @ts-expect-error
    <pull-cord cord="wire" />,
    // @ts-expect-error
    <pull-cord kind="ceiling" />,
    // @ts-expect-error
    <pull-cord ref={(el) => el?.fly()} />,
  ];
  document.querySelector('pull-cord')?.addEventListener('pullprogress', function (event) {
    return this.checked && event.bubbles;
  });`;

for (const jsxImportSource of ['react', 'preact', 'solid-js']) {
  test(`its tags and listeners have strict types in ${jsxImportSource}`, async () => {
    const compilerOptions = { ...STRICT, jsx: 'preserve', jsxImportSource };
    const app = create(`types-${jsxImportSource}`, [], {
      'main.tsx': JSX,
      'tsconfig.json': JSON.stringify({ compilerOptions, files: ['main.tsx'] }),
    });
    for (const from of [ROOT, folder]) await run(app, tool(from, 'tsc'));
  });
}

test('and in Vue', async () => {
  const file = (tag) => `<script setup lang="ts">import 'tugline'; import { ref } from 'vue';
    const on = ref(false);</script><template>${tag}</template>`;
  const app = create('types-vue', [], {
    'Right.vue':
      file(`<pull-cord v-model="on" type="checkbox" class="a" aria-label="A" sway :length="90"
      cord="chain" @change="(event) => event.target.checked" /><pull-lamp kind="ceiling" />`),
    'Wrong.vue': file('<pull-cord cord="wire" />'),
    'tsconfig.json': JSON.stringify({
      compilerOptions: { ...STRICT, skipLibCheck: true },
      vueCompilerOptions: { checkUnknownComponents: true, checkUnknownProps: true },
    }),
  });
  const report = await run(app, tool(folder, 'vue-tsc')).catch(String);
  assert.deepEqual(report.match(/^\w+\.vue/gm), ['Wrong.vue'], report);
});
