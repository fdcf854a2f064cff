/**
 * The `<pull-lamp>` element, and the theme.
 * @module tugline/lamp
 */

import { PullLampElement } from './pull-lamp-element.js';
import '../typings.js';

export { getTheme, setTheme } from '../theme/choice.js';
export { PullLampElement };

// There is no registry on a server, and another copy of this module may have come first.
if (globalThis.customElements && !customElements.get('pull-lamp')) {
  customElements.define('pull-lamp', PullLampElement);
}
