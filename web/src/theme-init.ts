// A classic script for <head>. Every byte of it delays the first paint.

import { keepPlaces } from './element/placeholder.js';
import { keepTheme } from './theme/keeper.js';

if (globalThis.document) {
  const fit = { ...document.currentScript?.dataset };
  for (const name in fit) fit[name] = fit[name]?.trim();
  keepTheme(window, fit, (target, type, action) => target?.addEventListener(type, action));
  keepPlaces();
}
