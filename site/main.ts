import 'tugline';
import 'tugline/lamp';
import type { PullLampElement } from 'tugline/lamp';
import { addCopyButton } from './copy.js';
import { find } from './dom.js';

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

/** The markup that is shown is read from the cord itself. */
function showMarkup(cord: Element): void {
  find('#look').textContent = cord.outerHTML.replace(/ tabindex=".*?"|=""/g, '');
}

showMarkup(find('#looks pull-cord'));
find('#looks').addEventListener('change', ({ target }) => showMarkup(target as Element));

// The rope is far larger than the cord, so it is fetched only when it is in view.
const toy = find<HTMLCanvasElement>('#toy');
const sight = new IntersectionObserver(async (entries) => {
  if (!entries.some((entry) => entry.isIntersecting)) return;
  sight.disconnect();
  (await import('./toy.js')).startToy(toy);
});
sight.observe(toy);
