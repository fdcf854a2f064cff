import hljs from 'highlight.js/lib/core';
import javascript from 'highlight.js/lib/languages/javascript';

hljs.registerLanguage('javascript', javascript);

/** Shows a scene's file in colour, unless another has been asked for since. */
export async function showSource(name: string, code: HTMLElement): Promise<void> {
  code.dataset.scene = name;
  const source = await fetch(`scenes/${name}.txt`).then(
    (response) => response.text(),
    () => '// The source could not be loaded.',
  );
  if (code.dataset.scene === name)
    code.innerHTML = hljs.highlight(source, { language: 'javascript' }).value;
}
