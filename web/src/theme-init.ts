// A classic script for <head>. Every byte of it delays the first paint.

import { keepPlaces } from './element/placeholder.js';
import { keepTheme, themeOf } from './theme/keeper.js';

if (globalThis.document) {
  const fit = { ...document.currentScript?.dataset };
  for (const name in fit) fit[name] = fit[name]?.trim();
  keepTheme(window, fit, (target, type, action) => target?.addEventListener(type, action));
  const theme = themeOf(window);
  if (fit.default && !theme.fallback) console.warn('data-default must be light, dark or system');
  if (fit.force && !theme.forced) console.warn('data-force must be light or dark');
  keepPlaces();
}
