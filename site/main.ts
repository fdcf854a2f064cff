import 'tugline';
import type { PullCordElement } from 'tugline';
import { addCopyButton } from './copy.js';
import { create, find } from './dom.js';

const lamp = find<PullCordElement>('#lamp');

lamp.addEventListener('change', () => find('.hint').classList.add('taken'));

find('#kind').addEventListener('change', ({ target }) => {
  lamp.elastic = (target as HTMLInputElement).value === 'elastic';
  lamp.cord = lamp.elastic ? 'string' : 'chain';
});

for (const pre of document.querySelectorAll('[data-copy]')) addCopyButton(pre);

// Each look is written once, so the markup that is shown is the markup that runs.
for (const [index, look] of document
  .querySelectorAll<HTMLTemplateElement>('#looks template')
  .entries()) {
  const live = document.importNode(look.content, true);
  const id = `look-${index}`;
  live.firstElementChild?.setAttribute('id', id);
  const pre = create('pre', {}, create('code', {}, look.innerHTML.replaceAll('=""', '')));
  addCopyButton(pre);
  const caption = create(
    'figcaption',
    {},
    create('label', { htmlFor: id }, look.dataset.name ?? ''),
    pre,
  );
  look.replaceWith(create('figure', {}, create('div', { className: 'beam' }, live), caption));
}
