import { realmOf } from '../realm.js';
import { chooseTheme, followTheme } from '../theme/choice.js';
import { reveal } from '../theme/reveal.js';
import { afterDispatch } from './after-dispatch.js';
import { CordAttributes, checkAttribute, setText } from './attributes.js';
import {
  announceChange,
  clickOnKeys,
  internalsOf,
  maySwitch,
  publishState,
  restoreState,
} from './checkbox.js';
import { nameByDefault } from './default-name.js';
import { type CordEvent, PULLED, RESET, TAPPED } from './engine.js';
import { LiveCord } from './live-cord.js';
import { playClick } from './sound.js';
import { stillCord } from './still-cord.js';
import { View } from './view.js';
import { wasmCord } from './wasm-cord.js';

/** The attributes that have a property of the same name. */
const SETTINGS = [
  ...['checked', 'disabled', 'required', 'name', 'value', 'momentary', 'theme', 'reveal'],
  ...['length', 'elastic', 'cord', 'pendant', 'sound'],
];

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
 * @attr {boolean} reveal - Whether a new theme spreads from the pendant.
 * @attr {boolean} momentary - Whether it is a button, which has no state and fires `click`.
 * @fires {Event} beforechange - The user is about to switch it. It can be cancelled.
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
export class PullCordElement extends CordAttributes {
  /** @internal */
  static formAssociated = true;
  /** @internal */
  static observedAttributes = [...SETTINGS, 'tabindex'];

  #internals = internalsOf(this);
  #view = new View(this.attachShadow({ mode: 'open' }));
  #onPage = false;
  /** There is one while the element is on a page that is drawn. */
  #live?: LiveCord;
  #reducedMotion?: MediaQueryList;
  /** There is one while it is the page's theme. */
  #leaveTheme?: () => void;
  #checked = false;
  /** Whether `checked` has been set, after which its attribute no longer decides. */
  #dirty = false;
  /** A state that was set while it was off the page, which the theme has yet to take. */
  #wish?: boolean;

  constructor() {
    super();
    this.#show(false);
    this.addEventListener('click', this.#clicked, true);
    clickOnKeys(this);
  }

  /** Whether the switch is on. Setting it fires no event. */
  get checked(): boolean {
    return this.#checked && !this.momentary;
  }

  set checked(value: boolean) {
    const [was, on] = [this.#checked, !!value];
    this.#set(on);
    if (on !== was) this.#chooseTheme();
  }

  /** The form that it belongs to. Frameworks set the `form` attribute through this. */
  get form(): HTMLFormElement | null {
    return this.#internals.form ?? null;
  }

  set form(id: string | null) {
    setText(this, 'form', id);
  }

  get labels(): NodeList {
    return this.#internals.labels as NodeList;
  }

  get validity(): ValidityState {
    return this.#internals.validity as ValidityState;
  }

  /** Switches it as a user's tug would, events included. */
  pull(): void {
    if (this.#isDisabled()) return;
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
    for (const name of ['defaultChecked', 'form', ...SETTINGS]) {
      if (Object.hasOwn(this, name)) {
        const value = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
    }
    const wish = this.#wish;
    this.#onPage = this.isConnected && !!this.ownerDocument.defaultView;
    this.#keepTabStop();
    // A simulated DOM, such as jsdom, has no screen to draw on.
    if (this.#onPage && realmOf(this).visualViewport) {
      this.#reducedMotion = realmOf(this).matchMedia('(prefers-reduced-motion)');
      this.#reducedMotion.onchange = () => this.#hang();
      this.#view.adoptStyle();
      this.#hang();
    }
    this.#joinTheme();
    if (wish !== undefined) this.checked = wish;
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#onPage = false;
    this.#live?.destroy();
    this.#live = undefined;
    if (this.#reducedMotion) this.#reducedMotion.onchange = null;
    this.#joinTheme();
  }

  /** @internal */
  attributeChangedCallback(name: string, before: string | null, text: string | null): void {
    if (before === text) return;
    if (text !== null) checkAttribute(this, name, text);
    // Not at once, as a morph may be removing attributes until there are none.
    if (name === 'tabindex') queueMicrotask(() => this.#keepTabStop());
    const followsAttribute = name === 'checked' && !this.#dirty && !this.theme;
    this.#show(followsAttribute ? text !== null : this.#checked);
    if (name === 'theme' || name === 'momentary') this.#joinTheme();
    if (!this.#live) return;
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
    restoreState(this, state);
  }

  #hear = (event: CordEvent): void => {
    if (event === RESET && this.sound) playClick(false);
    if (event === TAPPED || (event === PULLED && this.momentary)) this.click();
    else if (event === PULLED) {
      const on = !this.#checked;
      if (this.sound) playClick(true);
      if (!maySwitch(this)) return;
      this.#set(on);
      this.#switched();
    }
  };

  /** A tap, a key, a label or a script. As on a checkbox, listeners see the new state. */
  #clicked = (event: MouseEvent): void => {
    // A real click on the cord ends a gesture, which the engine judges.
    const isGesture = event.detail && event.composedPath().includes(this.#view.box);
    if (isGesture || this.#isDisabled()) return;
    const was = this.#checked;
    const switches = !this.momentary;
    if (switches && !maySwitch(this)) return;
    if (switches) this.#set(!was);
    afterDispatch(event, () => {
      if (event.defaultPrevented) return this.#show(was);
      this.#live?.tug();
      if (this.sound) playClick(true);
      if (switches) this.#switched();
    });
  };

  #switched(): void {
    const spreads = this.#leaveTheme && this.reveal && !this.#reducedMotion?.matches;
    if (spreads && this.#live) {
      const realm = realmOf(this);
      reveal(realm, this.#view.pendant, () => chooseTheme(realm, this.#checked));
    } else {
      this.#chooseTheme();
    }
    announceChange(this);
  }

  #set(on: boolean): void {
    this.#dirty = true;
    this.#wish = this.#onPage ? undefined : on;
    this.#show(on);
  }

  #show = (on: boolean): void => {
    this.#checked = on;
    publishState(this, this.#internals, this.#dirty && !this.theme);
  };

  #isDisabled(): boolean {
    return this.disabled || this.matches(':disabled');
  }

  #keepTabStop(): void {
    if (this.#onPage && !this.hasAttribute('tabindex')) this.setAttribute('tabindex', '0');
  }

  #hang(): void {
    const { length, elastic } = this;
    const options = { length, elastic, reducedMotion: !!this.#reducedMotion?.matches };
    this.#live?.destroy();
    this.#live = new LiveCord(wasmCord(options) ?? stillCord(length), this.#view, this.#hear);
    this.#dress();
  }

  #dress(): void {
    const { length, cord, pendant } = this;
    this.#view.dress({ length, cord, pendant });
    this.#live?.draw();
  }

  #joinTheme(): void {
    this.#leaveTheme?.();
    this.#leaveTheme = undefined;
    if (!this.#onPage || !this.theme || this.momentary) return;
    const unfollow = followTheme(realmOf(this), this.#show);
    const unname = nameByDefault(this, this.#internals, 'Dark mode');
    this.#leaveTheme = () => {
      unfollow();
      unname();
    };
  }

  #chooseTheme(): void {
    if (this.#leaveTheme) chooseTheme(realmOf(this), this.#checked);
  }
}
