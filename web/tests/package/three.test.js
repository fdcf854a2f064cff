/** The manual's programs for three.js, run as they stand on the installed package. */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checksOf } from '../harness/apps.js';
import { glide } from '../harness/page.js';
import { run, tool, useProject } from '../harness/project.js';
import { ROOT } from '../harness/server.js';
import { snippets } from '../harness/snippets.js';

const project = useProject('apps');
const { page, create } = project;
const { openViteApp } = checksOf(project);

/** Whether anything is drawn at a place. All that is drawn is blue, as it faces the camera. */
async function isDrawnAt({ x, y }) {
  const { data, width } = await page.screenshot();
  const [red, , blue] = data.subarray(4 * (Math.round(y) * width + Math.round(x)));
  return blue > red + 30;
}

test('with React Three Fiber, the mouse drags a ball on a rope', async (t) => {
  const [snippet] = snippets('docs/3d.md#With React Three Fiber');
  const app = create(snippet.file.replace('.', '-'), [snippet], {
    'index.html': `<body style="margin: 0"><div id="app"></div><script type="module" src="./${snippet.file}"></script>`,
    'vite.config.js':
      "import react from '@vitejs/plugin-react'; export default { plugins: [react()] }",
  });
  await openViteApp(t, app);
  // A metre is 137 px. The ball comes to rest 15 cm below the middle.
  const [rest, aside] = [
    { x: 300, y: 221 },
    { x: 190, y: 150 },
  ];
  let still = 0;
  const hasStopped = async () => {
    still = (await isDrawnAt(rest)) ? still + 1 : 0;
    return still > 5;
  };
  await page.driver.wait(hasStopped, 60_000);
  assert.ok((await isDrawnAt({ x: 300, y: 68 })) && !(await isDrawnAt(aside)));
  await page.mouse(rest, 'down', ...glide(rest, aside.x - rest.x, aside.y - rest.y));
  await page.driver.wait(() => isDrawnAt(aside), 20_000);
  await page.mouse('up');
  assert.deepEqual(await page.run(() => seen.errors), []);
});

test('its types know the dimension', async () => {
  const app = create('types', [], {
    'main.ts': `import { MeshBasicMaterial, Quaternion, Scene } from 'three';
      import { World } from 'tugline/3d';
      import { World as Flat } from 'tugline/rope';
      import { RopeRibbon } from 'tugline/three';
      const rope = new World().addRope({ from: [0, 0, 0], to: [1, 0, 0], links: 4 });
      rope.pin(0, 1, 2, 3);
      // @ts-expect-error
      rope.pin(0, 1, 2);
      // @ts-expect-error
      new Flat().addRope({ from: [0, 0], to: [1, 0], links: 4 }).pin(0, 1, 2, 3);
      new Quaternion().fromArray(new World().addBody({ at: [0, 0, 0], radius: 1 }).rotation);
      console.log(new Scene().add(new RopeRibbon(rope, new MeshBasicMaterial())).children.length);`,
  });
  await run(
    app,
    tool(ROOT, 'tsc'),
    ...'--strict --skipLibCheck --module nodenext --target es2022 main.ts'.split(' '),
  );
});
