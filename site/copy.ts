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
      // If the clipboard is blocked, select the code so that the user can copy it.
      getSelection()?.selectAllChildren(code);
    }
    setTimeout(() => (button.textContent = 'Copy'), 1500);
  });
  pre.append(button);
}
