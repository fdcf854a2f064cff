import { addCopyButton } from '../copy.js';
import { create, find } from '../dom.js';
import { CATALOGUE, type Setting } from './catalogue.js';

const canvas = find<HTMLCanvasElement>('canvas');

let name = '';
let values: Record<string, number | string> = {};
let running: { destroy(): void } | undefined;

function restart(): void {
  running?.destroy();
  running = CATALOGUE[name].start(canvas, values);
}

function control(key: string, [label, value, min, max, step]: Setting): HTMLElement {
  const isColor = typeof value === 'string';
  const range = { type: 'range', min: `${min}`, max: `${max}`, step: `${step}` };
  const input = create('input', { ...(isColor ? { type: 'color' } : range), value: `${value}` });
  const shown = create('span', { className: 'value', ariaHidden: 'true', hidden: isColor });
  const read = (): void => {
    values[key] = isColor ? input.value : input.valueAsNumber;
    shown.textContent = values[key].toLocaleString('en');
  };
  read();
  input.addEventListener('input', () => {
    read();
    restart();
  });
  return create('label', {}, label, shown, input);
}

async function show(): Promise<void> {
  const asked = location.hash.slice(1);
  const scene = Object.hasOwn(CATALOGUE, asked) ? asked : 'pulley';
  const { title, blurb, settings } = CATALOGUE[scene];
  [name, values] = [scene, {}];
  find<HTMLInputElement>(`[value=${scene}]`).checked = true;
  find('#title').textContent = title;
  find('#blurb').textContent = blurb;
  find('#legend').hidden = scene === 'elastic';
  find('#settings').replaceChildren(
    ...Object.entries(settings).map((setting) => control(...setting)),
  );
  restart();

  const source = await fetch(`scenes/${scene}.txt`).then(
    (response) => response.text(),
    () => '// The source could not be loaded.',
  );
  if (name === scene) find('#source').textContent = source;
}

for (const [value, { title }] of Object.entries(CATALOGUE)) {
  const onchange = (): void => location.replace(`#${value}`);
  find('#scenes').append(
    create('label', {}, create('input', { type: 'radio', name: 'scene', value, onchange }), title),
  );
}
addCopyButton(find('pre'));
find('#restart').addEventListener('click', restart);
addEventListener('hashchange', show);

// A scene is laid out for its canvas, so another width or screen needs a new one.
let fitted = [canvas.clientWidth, devicePixelRatio].join();
addEventListener('resize', () => {
  const now = [canvas.clientWidth, devicePixelRatio].join();
  if (now !== fitted) restart();
  fitted = now;
});

show();
