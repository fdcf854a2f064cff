import type { Looks } from '../element/attributes.js';
import { SwitchElement } from '../element/switch-element.js';
import { realmOf } from '../realm.js';
import { Picture } from './picture.js';
import { cordOnShade } from './shade.js';

/**
 * A desk lamp that is switched by pulling its cord. It is as wide as CSS makes it.
 *
 * @tagname pull-lamp
 * @attr {boolean} checked - Whether it is lit at first, and after its form is reset.
 * @attr {number} length - Of its cord: 20 to 2000 px. Default: 30% of its width.
 * @attr {'string' | 'chain' | 'braid'} cord - The cord's look. Default: chain.
 * @attr {boolean} theme - Whether it is the page's theme: lit is light.
 * @csspart shade - The glass and its fittings, in SVG.
 * @csspart stand - The foot, the post and the arm, in SVG.
 * @csspart bulb - The bulb and its glow, in SVG.
 * @csspart beam - The light under the shade, in SVG.
 * @cssprop [--pull-lamp-shade-color=#2cb866] - The colour of the glass when it is lit.
 * @cssprop [--pull-lamp-light-color=#ffd98a] - The colour of the light.
 */
export class PullLampElement extends SwitchElement {
  #picture = new Picture(this.shadowRoot as ShadowRoot);

  constructor() {
    super({
      isDark: false,
      name: 'Light mode',
      hang: (options) => cordOnShade(options, this.#picture),
    });
  }

  /** @internal */
  override get defaultCord(): Looks['cord'] {
    return 'chain';
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    if (realmOf(this).visualViewport) this.#picture.adoptStyle();
  }
}
