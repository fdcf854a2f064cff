/** Gives a `<pre>` a button that copies its code. */
export function addCopyButton(pre: Element): void {
  const code = pre.querySelector('code');
  if (!code) return;
  const button = document.createElement('button');
  button.type = 'button';
  button.className = 'copy';
  button.textContent = 'Copy';
  button.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(code.textContent ?? '');
      button.textContent = 'Copied';
    } catch {
      // Without leave to use the clipboard, the code is at least ready to be copied by hand.
      getSelection()?.selectAllChildren(code);
    }
    setTimeout(() => (button.textContent = 'Copy'), 1500);
  });
  pre.append(button);
}
