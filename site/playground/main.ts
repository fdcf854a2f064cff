import 'tugline';
import { addCopyButton } from '../copy.js';
import { create, find } from '../dom.js';
import { readAddress, writeAddress } from './address.js';
import { CATALOGUE, type Slider } from './catalogue.js';
import { fetchSource, loadImports, runSource, showSource } from './source.js';

/** What each scene's file exports. It starts as it is imported. */
interface Scene {
  stage: { destroy(): void };
  settings: Record<string, number>;
  /** Has the running scene take on its `settings`. */
  tune(): void;
}

declare global {
  /** The scene that is running, for the console. */
  var scene: Scene | undefined;
}

/** It is called off when another scene is asked for. */
let request = new AbortController();
/** A scene takes the canvas that it finds, so one that was left as it began must end before the next begins. */
let lastRun: Promise<unknown> = Promise.resolve();

function control(
  name: string,
  scene: Scene,
  key: string,
  [label, min, max, step]: Slider,
): HTMLElement {
  const range = { type: 'range', min: `${min}`, max: `${max}`, step: `${step}` };
  const input = create('input', { ...range, name: key, value: `${scene.settings[key]}` });
  const shown = create('span', { className: 'value', ariaHidden: 'true' }, input.value);
  input.addEventListener('input', () => {
    shown.textContent = input.value;
    scene.settings[key] = input.valueAsNumber;
    scene.tune();
  });
  input.addEventListener('change', () => writeAddress(name, scene.settings));
  return create('label', {}, label, shown, input);
}

/** Shows a scene's words, beside an empty stage. */
function present(name: string): void {
  const { title, blurb, showsTension } = CATALOGUE[name];
  const tab = find<HTMLInputElement>(`[value=${name}]`);
  tab.checked = true;
  tab.scrollIntoView({ block: 'nearest', inline: 'center' });
  find('#title').textContent = title;
  find('#blurb').textContent = blurb;
  find('#legend').hidden = !showsTension;
  find('#status').textContent = 'Loading…';
  find('#settings').replaceChildren();
  find('canvas').replaceChildren();
}

/** Each wait may be long, so after each it gives way to a later request. */
async function start(signal: AbortSignal): Promise<void> {
  const { name, values } = readAddress();
  present(name);
  const source = await fetchSource(name);
  signal.throwIfAborted();
  showSource(source, find('#source'));
  await loadImports(source);
  await lastRun;
  signal.throwIfAborted();
  // A canvas keeps the first kind of context that it gives.
  find('canvas').replaceWith(create('canvas', { role: 'img', ariaLabel: CATALOGUE[name].title }));
  const run = runSource<Scene>(source);
  lastRun = run.then(
    (scene) => signal.aborted && scene.stage.destroy(),
    () => {},
  );
  const scene = await run;
  signal.throwIfAborted();

  globalThis.scene = scene;
  Object.assign(scene.settings, values);
  if (Object.keys(values).length) scene.tune();
  const sliders = Object.entries(CATALOGUE[name].sliders);
  find('#settings').replaceChildren(...sliders.map((slider) => control(name, scene, ...slider)));
  find('#status').textContent = '';
}

/** Ends the scene that is running or loading, and starts the one that the address names. */
function restart(): void {
  request.abort();
  request = new AbortController();
  globalThis.scene?.stage.destroy();
  globalThis.scene = undefined;
  const { signal } = request;
  start(signal).catch((error: unknown) => {
    if (!signal.aborted) find('#status').textContent = `This scene could not be started. ${error}`;
  });
}

for (const [value, { title }] of Object.entries(CATALOGUE)) {
  const onchange = (): void => location.replace(`#${value}`);
  find('#scenes').append(
    create('label', {}, create('input', { type: 'radio', name: 'scene', value, onchange }), title),
  );
}
addCopyButton(find('pre'));
find('#restart').addEventListener('click', restart);
addEventListener('hashchange', restart);
restart();
