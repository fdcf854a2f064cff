import { type Realm, realmOf } from '../realm.js';
import { chooseTheme, followTheme } from '../theme/choice.js';
import { reveal } from '../theme/reveal.js';
import { afterDispatch } from './after-dispatch.js';
import { CordAttributes, checkAttribute, setText } from './attributes.js';
import {
  announceChange,
  clickOnKeys,
  fire,
  internalsOf,
  maySwitch,
  publishState,
  restoreState,
  setState,
} from './checkbox.js';
import { nameByDefault } from './default-name.js';
import {
  type CordEvent,
  type CordOptions,
  type Engine,
  NOTHING,
  PULLED,
  RESET,
  TAPPED,
} from './engine.js';
import { LiveCord } from './live-cord.js';
import { playClick } from './sound.js';
import { stillCord } from './still-cord.js';
import { View } from './view.js';

/** The attributes that have a property of the same name. */
const SETTINGS = [
  ...['checked', 'disabled', 'required', 'name', 'value', 'momentary', 'theme', 'reveal'],
  ...['length', 'elastic', 'cord', 'pendant', 'sound'],
];

/** What sets a kind of switch apart. */
interface Kind {
  /** The theme that it stands for when it is on, and what it is called then. */
  isDark: boolean;
  name: string;
  /** Makes its engine, where wasm can run. */
  hang(options: CordOptions): Engine | undefined;
}

/** All that `<pull-cord>` and `<pull-lamp>` have in common. */
export class SwitchElement extends CordAttributes {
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

  /** The progress that the page was last told of. */
  #told = 0;
  #kind: Kind;

  /** @internal */
  constructor(kind: Kind) {
    super();
    this.#kind = kind;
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

  /** How far it is drawn: 0 at rest, rising to 1 at the click, and no higher. */
  get progress(): number {
    return this.#live?.progress ?? 0;
  }

  /** Pushes the pendant, in px/s. It never switches, and does nothing with reduced motion. */
  nudge(vx = 0, vy = 0): void {
    for (const [name, speed] of Object.entries({ vx, vy })) {
      if (!(Math.abs(speed) <= 1e12)) {
        throw new RangeError(`${name} must be a number from -1e12 to 1e12`);
      }
    }
    this.#live?.nudge(vx, vy);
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
    this.#hear(NOTHING);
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
    if (name === 'elastic') this.#hang();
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

  #hear = (event: CordEvent, isDrawn?: boolean): void => {
    setState(this.#internals, 'held', !!this.#live?.isHeld);
    if (isDrawn && this.#told !== this.progress) {
      this.#told = this.progress;
      fire(this, 'pullprogress');
    }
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
    const realm = realmOf(this);
    if (spreads && this.#live) reveal(realm, this.#view.pendant, () => this.#setTheme(realm));
    else this.#chooseTheme();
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
    const [elastic, reducedMotion] = [this.elastic, !!this.#reducedMotion?.matches];
    const hang = (length: number): Engine =>
      this.#kind.hang({ length, elastic, reducedMotion }) ?? stillCord(length);
    this.#live?.destroy();
    this.#live = new LiveCord({ hang, hear: this.#hear }, this.#view, this.length);
    this.#dress();
    this.#hear(NOTHING, true);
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
    const { isDark, name } = this.#kind;
    const unfollow = followTheme(realmOf(this), (dark) => this.#show(dark === isDark));
    const unname = nameByDefault(this, this.#internals, name);
    this.#leaveTheme = () => {
      unfollow();
      unname();
    };
  }

  #chooseTheme(): void {
    if (this.#leaveTheme) this.#setTheme(realmOf(this));
  }

  #setTheme(realm: Realm): void {
    chooseTheme(realm, this.#checked === this.#kind.isDark);
  }
}
