import { DEFAULT_LOOKS, type Looks, parseLook } from './attributes.js';
import { announceChange, publishState, switchOnClick } from './checkbox.js';
import { hangCord, PULLED, RESET, TAPPED } from './engine.js';
import { LiveCord } from './live-cord.js';
import { playClick } from './sound.js';
import { chooseTheme, followTheme, unfollowTheme } from './theme.js';
import { View } from './view.js';

const FLAGS = ['disabled', 'elastic', 'required', 'sound', 'theme'];
const TEXTS = ['cord', 'length', 'name', 'pendant', 'value'];

/** On a server there is no `HTMLElement`, and the class need only exist. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

/**
 * A switch that is worked by pulling its cord.
 *
 * @tagname pull-cord
 * @attr {boolean} checked - Whether it is on at first, and after its form is reset.
 * @attr {boolean} disabled - Whether it ignores the user and is left out of its form.
 * @attr {boolean} required - Whether its form needs it to be on.
 * @attr {string} name - Its name in a form.
 * @attr {string} value - What it submits when it is on. Default: on.
 * @attr {number} length - From anchor to pendant, hanging still: 20 to 2000 px. Default: 160.
 * @attr {boolean} elastic - Whether the cord itself stretches.
 * @attr {'string' | 'chain' | 'braid'} cord - The cord's look. Default: string.
 * @attr {'bell' | 'ball' | 'ring' | 'none'} pendant - The pendant's look. Default: bell.
 * @attr {boolean} sound - Whether it clicks audibly.
 * @attr {boolean} theme - Whether it is the page's dark mode: checked is dark.
 * @fires {Event} input - The user has switched it.
 * @fires {Event} change - Follows `input`.
 * @slot pendant - A pendant of your own.
 * @csspart cord - The cord, an SVG path.
 * @csspart trim - The wire of a chain or the strands of a braid, an SVG path.
 * @csspart mount - The fitting at the top, an SVG path.
 * @csspart pendant - The box that turns with the cord's end.
 * @cssstate checked - The switch is on.
 * @cssprop [--pull-cord-color=currentColor] - The colour of the cord and its mount.
 * @cssprop [--pull-cord-pendant-color=currentColor] - The colour of the pendant.
 * @cssprop --pull-cord-width - The thickness of the cord.
 * @cssprop [--pull-cord-focus-color=#2f7cf6] - The colour of the focus ring.
 */
export class PullCordElement extends Base {
  /** @internal */
  static formAssociated = true;
  /** @internal */
  static observedAttributes = ['checked', ...FLAGS, ...TEXTS];

  declare disabled: boolean;
  declare elastic: boolean;
  declare required: boolean;
  declare sound: boolean;
  declare theme: boolean;
  declare cord: Looks['cord'];
  declare length: number;
  declare name: string;
  declare pendant: Looks['pendant'];
  declare value: string;
  /** The `checked` attribute: the state at first, and after its form is reset. */
  declare defaultChecked: boolean;

  #internals = this.attachInternals();
  #view = new View(this.attachShadow({ mode: 'open' }));
  #looks = { ...DEFAULT_LOOKS };
  /** There is one while the element is on a page. */
  #live?: LiveCord;
  #reducedMotion = matchMedia('(prefers-reduced-motion)');
  #checked = false;
  /** Whether `checked` has been set, after which its attribute no longer decides. */
  #dirty = false;
  /** A state that was set while it was off the page, which the theme has yet to take. */
  #wish?: boolean;

  static {
    const define = (
      name: string,
      accessors: PropertyDescriptor & ThisType<PullCordElement>,
    ): void => {
      // biome-ignore lint/complexity/noThisInStatic: a minifier renames the class after this runs
      Object.defineProperty(this.prototype, name, { ...accessors, configurable: true });
    };
    for (const name of ['checked', ...FLAGS]) {
      define(name === 'checked' ? 'defaultChecked' : name, {
        get() {
          return this.hasAttribute(name);
        },
        set(on: unknown) {
          // Vue passes a bare attribute as an empty string.
          this.toggleAttribute(name, on === '' || !!on);
        },
      });
    }
    for (const name of TEXTS) {
      define(name, {
        get() {
          const fallback = name === 'value' ? 'on' : '';
          return this.#looks[name as keyof Looks] ?? this.getAttribute(name) ?? fallback;
        },
        set(value: unknown) {
          this.#reflect(name, value);
        },
      });
    }
  }

  constructor() {
    super();
    this.#internals.role = 'switch';
    this.#show(false);
    switchOnClick(this, () => {
      this.#live?.tug();
      this.#announce();
    });
  }

  /** Whether the switch is on. Setting it fires no event. */
  get checked(): boolean {
    return this.#checked;
  }

  set checked(value: boolean) {
    const on = !!value;
    this.#dirty = true;
    this.#wish = this.#live ? undefined : on;
    if (this.#live && this.theme && on !== this.#checked) chooseTheme(on);
    this.#show(on);
  }

  /** The form that it belongs to. Frameworks set the `form` attribute through this. */
  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }

  set form(id: string | null) {
    this.#reflect('form', id);
  }

  get labels(): NodeList {
    return this.#internals.labels;
  }

  get validity(): ValidityState {
    return this.#internals.validity;
  }

  /** Switches it as a user's tug would, events included. */
  pull(): void {
    if (this.matches(':disabled')) return;
    this.#live?.tug();
    this.#hear(PULLED);
  }

  /** The cord as it is drawn, anchor first, in viewport pixels. */
  getPoints(): { x: number; y: number }[] {
    return this.#live?.viewportPoints() ?? [];
  }

  /** @internal */
  connectedCallback(): void {
    // Properties that were set before the element was defined hide its own.
    for (const name of ['defaultChecked', 'form', ...PullCordElement.observedAttributes]) {
      if (Object.hasOwn(this, name)) {
        const value = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
    }
    if (!this.hasAttribute('tabindex')) this.tabIndex = 0;
    this.#reducedMotion.onchange = () => this.#hang();
    const wish = this.#wish;
    this.#hang();
    this.#syncTheme();
    if (wish !== undefined) this.checked = wish;
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#live?.destroy();
    this.#live = undefined;
    this.#reducedMotion.onchange = null;
    this.#syncTheme();
  }

  /** @internal */
  attributeChangedCallback(name: string, before: string | null, text: string | null): void {
    if (before === text) return;
    if (name in this.#looks) Reflect.set(this.#looks, name, parseLook(name as keyof Looks, text));
    const followsAttribute = name === 'checked' && !this.#dirty && !this.theme;
    this.#show(followsAttribute ? text !== null : this.#checked);
    if (!this.#live) return;
    if (name === 'theme') this.#syncTheme();
    if (name === 'length' || name === 'elastic') this.#hang();
    else this.#dress();
  }

  /** @internal */
  formDisabledCallback(): void {
    this.#live?.letGo();
  }

  /** @internal */
  formResetCallback(): void {
    this.#dirty = false;
    if (!this.theme) this.#show(this.defaultChecked);
  }

  /** @internal */
  formStateRestoreCallback(state: string): void {
    if (!this.theme) this.checked = state === 'on';
  }

  #show = (on: boolean): void => {
    this.#checked = on;
    publishState(this, this.#internals, on);
  };

  #hear = (event: number): void => {
    if (event === TAPPED) this.click();
    if (event === RESET && this.sound) playClick(false);
    if (event === PULLED) {
      this.checked = !this.#checked;
      this.#announce();
    }
  };

  #announce(): void {
    if (this.sound) playClick(true);
    announceChange(this);
  }

  #hang(): void {
    this.#live?.destroy();
    const engine = hangCord(this.length, this.elastic, this.#reducedMotion.matches);
    this.#live = new LiveCord(engine, this.#view, this.#hear);
    this.#dress();
  }

  #dress(): void {
    this.#view.dress(this.#looks, this.theme ? 'Dark mode' : '');
    this.#live?.draw();
  }

  #syncTheme(): void {
    if (this.#live && this.theme) followTheme(this.#show);
    else unfollowTheme(this.#show);
  }

  #reflect(name: string, value: unknown): void {
    if (value === null || value === undefined) this.removeAttribute(name);
    else this.setAttribute(name, `${value}`);
  }
}
