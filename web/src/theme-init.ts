// A classic script for <head>. It sets the theme before first paint, as `element/theme.ts` does
// later, and keeps a cord's place in the layout until the element is defined. Every byte counts.

if (globalThis.document) {
  let theme: string | undefined;
  try {
    theme = localStorage.theme;
  } catch {
    // Storage is blocked, so there is no choice to restore.
  }
  if (theme !== 'dark' && theme !== 'light') {
    theme = matchMedia('(prefers-color-scheme:dark)').matches ? 'dark' : 'light';
  }
  const root = document.documentElement;
  root.dataset.theme = root.style.colorScheme = theme;
  root.classList.toggle('dark', theme === 'dark');

  const sheet = new CSSStyleSheet();
  sheet.replaceSync(
    '@layer{pull-cord:not(:defined){display:inline-block;width:44px;height:188px;height:calc(attr(length px,160px) + 28px)}}',
  );
  document.adoptedStyleSheets.push(sheet);
}

export {};
