import { addCopyButton } from '../copy.js';
import { create, find } from '../dom.js';
import { readAddress, writeAddress } from './address.js';
import { CATALOGUE, type Slider } from './catalogue.js';
import { showSource } from './source.js';

/** What each scene's file exports. It starts as it is imported. */
interface Scene {
  stage: { destroy(): void };
  settings: Record<string, number>;
  /** Has the running scene take on its `settings`. */
  tune(): void;
}

let running: Promise<Scene | undefined> = Promise.resolve(undefined);
let runs = 0;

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

/** Ends the scene that is running, and starts the one that the address names, with its values. */
async function start(last: typeof running): Promise<Scene | undefined> {
  const [old, { name, values }] = [await last, readAddress()];
  const { title, blurb, sliders, showsTension } = CATALOGUE[name];
  old?.stage.destroy();
  const tab = find<HTMLInputElement>(`[value=${name}]`);
  tab.checked = true;
  tab.scrollIntoView({ block: 'nearest', inline: 'center' });
  find('#title').textContent = title;
  find('#blurb').textContent = blurb;
  find('#legend').hidden = !showsTension;
  find('#settings').replaceChildren();
  find('canvas').replaceChildren();
  showSource(name, find('#source'));

  try {
    // Under a new address, a module runs again.
    const scene: Scene = await import(new URL(`scenes/${name}.js?${runs++}`, location.href).href);
    Object.assign(scene.settings, values);
    if (Object.keys(values).length) scene.tune();
    const controls = Object.entries(sliders).map((slider) => control(name, scene, ...slider));
    find('#settings').replaceChildren(...controls);
    return scene;
  } catch (error) {
    find('#blurb').textContent = `This scene could not be started. ${error}`;
    return undefined;
  }
}

function restart(): void {
  running = start(running);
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
