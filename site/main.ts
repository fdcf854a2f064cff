import 'tugline';
import 'tugline/lamp';
import type { PullLampElement } from 'tugline/lamp';
import { addCopyButton } from './copy.js';
import { create, find } from './dom.js';

const lamp = find<PullLampElement>('#lamp');

lamp.addEventListener('change', () => find('.hint').classList.add('taken'));

function fitCord(): void {
  lamp.elastic = find<HTMLInputElement>('[value=elastic]').checked;
  lamp.cord = lamp.elastic ? 'string' : 'chain';
}

find('#kind').addEventListener('change', fitCord);
// After Back, the browser restores the radio buttons with no event.
addEventListener('pageshow', () => setTimeout(fitCord));

for (const pre of document.querySelectorAll('[data-copy]')) addCopyButton(pre);

// Each look is written once, so the markup that is shown is the markup that runs.
for (const figure of document.querySelectorAll('#looks figure')) {
  const markup = figure.querySelector('pull-cord')?.outerHTML ?? '';
  const shown = markup.replace(/ tabindex=".*?"|=""/g, '');
  const pre = create('pre', {}, create('code', {}, shown));
  addCopyButton(pre);
  figure.querySelector('figcaption')?.append(pre);
}
