/**
 * The `<pull-cord>` element, and the theme.
 * @module tugline
 */

import { PullCordElement } from './pull-cord-element.js';
import '../typings.js';

export { getTheme, setTheme } from '../theme/choice.js';
export { PullCordElement };

// There is no registry on a server, and another copy of this module may have come first.
if (globalThis.customElements && !customElements.get('pull-cord')) {
  customElements.define('pull-cord', PullCordElement);
}
