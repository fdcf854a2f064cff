import { checkChoice, type Looks, parseChoice, setText } from '../element/attributes.js';
import { SwitchElement } from '../element/switch-element.js';
import { realmOf } from '../realm.js';
import { KINDS, type LampKind, Picture } from './picture.js';
import { cordOnShade } from './shade.js';

/**
 * A lamp that is switched by pulling its cord. It is as wide as CSS makes it.
 *
 * @tagname pull-lamp
 * @attr {'desk' | 'ceiling'} kind - On a stand, or on a wire from the top of its box. Default: desk.
 * @attr {boolean} checked - Whether it is lit at first, and after its form is reset.
 * @attr {number} length - Of its cord: 20 to 2000 px. Default: 30% of its width.
 * @attr {'string' | 'chain' | 'braid'} cord - The cord's look. Default: chain.
 * @attr {boolean} theme - Whether it is the page's theme: lit is light.
 * @csspart shade - The glass and its fittings, in SVG.
 * @csspart stand - The foot, post and arm, or the rose and wire, in SVG.
 * @csspart bulb - The bulb and its glow, in SVG.
 * @csspart beam - The light under the shade, in SVG.
 * @cssprop [--pull-lamp-shade-color=#2cb866] - The colour of the glass when it is lit.
 * @cssprop [--pull-lamp-light-color=#ffd98a] - The colour of the light.
 * @cssprop [--pull-lamp-metal-color=#c08f35] - The colour of the stand, the fittings and the chain.
 */
export class PullLampElement extends SwitchElement {
  /** @internal */
  static override observedAttributes = [...SwitchElement.observedAttributes, 'kind'];

  #picture = new Picture(this.shadowRoot as ShadowRoot);

  constructor() {
    super({
      isDark: false,
      name: 'Light mode',
      isOutlined: true,
      hang: (options, view) => cordOnShade(options, view, this.#picture),
    });
  }

  get kind(): LampKind {
    return parseChoice(this.getAttribute('kind'), KINDS) ?? KINDS[0];
  }

  set kind(kind: LampKind) {
    setText(this, 'kind', kind);
  }

  /** @internal */
  override get defaultCord(): Looks['cord'] {
    return 'chain';
  }

  /** @internal */
  override connectedCallback(): void {
    this.#picture.show(this.kind);
    super.connectedCallback();
    if (realmOf(this).visualViewport) this.#picture.adoptStyle();
  }

  /** @internal */
  override attributeChangedCallback(
    name: string,
    before: string | null,
    text: string | null,
  ): void {
    if (name === 'kind' && before !== text) {
      checkChoice(this, name, KINDS);
      this.#picture.show(this.kind);
    }
    super.attributeChangedCallback(name, before, text);
  }
}
