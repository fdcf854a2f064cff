import { type Realm, realmOf } from '../realm.js';
import { chooseTheme } from '../theme/choice.js';
import { followTheme } from '../theme/follow.js';
import { themeOf } from '../theme/keeper.js';
import { reveal } from '../theme/reveal.js';
import { afterDispatch } from './after-dispatch.js';
import { checkAttribute } from './attributes.js';
import {
  announceChange,
  catchUpOnAutofocus,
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
import { FormControl } from './form-control.js';
import { LiveCord } from './live-cord.js';
import { playClick } from './sound.js';
import { View } from './view.js';

/** The attributes that have a property of the same name. */
const SETTINGS = [
  ...['checked', 'disabled', 'required', 'name', 'value', 'momentary', 'theme', 'reveal'],
  ...['length', 'elastic', 'cord', 'pendant', 'sound', 'sway'],
];

/** What sets a kind of switch apart. */
interface Kind {
  /** The theme that it stands for when it is on, and what it is called then. */
  isDark: boolean;
  name: string;
  /** Whether its cord is outlined, to show on any background. */
  isOutlined?: boolean;
  /** Makes its engine, where wasm can run. */
  hang(options: CordOptions, view: View): Engine | undefined;
}

interface SwitchEventMap extends HTMLElementEventMap {
  beforechange: Event;
  pullprogress: Event;
}

/** Gives listeners the element as `this`, and its own events. */
export interface SwitchElement {
  addEventListener<Type extends keyof SwitchEventMap>(
    type: Type,
    listener: (this: this, event: SwitchEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...rest: Parameters<HTMLElement['addEventListener']>): void;
  removeEventListener<Type extends keyof SwitchEventMap>(
    type: Type,
    listener: (this: this, event: SwitchEventMap[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...rest: Parameters<HTMLElement['removeEventListener']>): void;
}

/** All that `<pull-cord>` and `<pull-lamp>` have in common. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: it inherits both methods.
export class SwitchElement extends FormControl {
  /** @internal */
  static observedAttributes = [...SETTINGS, 'tabindex'];

  #internals = internalsOf(this);
  #view = new View(this);
  #onPage = false;
  /** There is one while the element is on a page that is drawn. */
  #live?: LiveCord;
  #reducedMotion?: MediaQueryList;
  /** There is one while it is the page's theme. */
  #leaveTheme?: () => void;
  /** Whether it was on the page before it was defined, and has yet to hear of that. */
  #isLate = this.isConnected;
  /** Whether a forced theme is what disables it. */
  #isLocked = false;
  #checked = false;
  /** Whether `checked` has been set, after which its attribute no longer decides. */
  #dirty = this.#view.inherited !== undefined;
  /** A state that was set while it was off the page, which the theme has yet to take. */
  #wish?: boolean;

  /** The progress that the page was last told of. */
  #told = 0;
  #kind: Kind;

  /** @internal */
  constructor(kind: Kind) {
    super();
    this.#kind = kind;
    this.#view.isOutlined = !!kind.isOutlined;
    this.#show(!!this.#view.inherited);
    this.addEventListener('click', this.#clicked, true);
    clickOnKeys(this);
  }

  /** Whether the switch is on. Setting it fires no event. */
  get checked(): boolean {
    return this.#checked && !this.momentary;
  }

  set checked(value: boolean) {
    if (this.#isForced()) return;
    const [was, on] = [this.#checked, !!value];
    this.#set(on);
    if (on !== was) this.#chooseTheme();
  }

  /** How far it is pulled: 0 at rest, rising to 1 at the click, and no higher. */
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
    const { observedAttributes } = this.constructor as typeof SwitchElement;
    for (const name of ['defaultChecked', 'form', 'type', ...observedAttributes]) {
      if (Object.hasOwn(this, name)) {
        const value = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
    }
    const wish = this.#wish;
    this.#onPage = this.isConnected && !!this.ownerDocument.defaultView;
    // A simulated DOM, such as jsdom, has no screen to draw on.
    if (this.#onPage && realmOf(this).visualViewport) {
      this.#reducedMotion = realmOf(this).matchMedia('(prefers-reduced-motion)');
      this.#reducedMotion.onchange = () => this.#hang();
      this.#view.adoptStyle();
      this.#hang();
    }
    this.#joinTheme();
    if (wish !== undefined) this.checked = wish;
    if (this.#isLate && this.autofocus) catchUpOnAutofocus(this);
    this.#isLate = false;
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
    checkAttribute(this, name);
    // Not at once, as a morph may be removing attributes until there are none.
    if (name === 'tabindex' || name === 'disabled') queueMicrotask(() => this.#keepAttributes());
    const followsAttribute = name === 'checked' && !this.#dirty && !this.theme;
    this.#show(followsAttribute ? text !== null : this.#checked);
    if (name === 'theme' || name === 'momentary') this.#joinTheme();
    if (!this.#live) return;
    if (name === 'elastic' || name === 'kind') this.#hang();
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
      // In Firefox, a label round it would now click it again.
      if (this.closest('label')) event.preventDefault();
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
    const isOwn = this.#dirty && !this.theme;
    publishState(this, this.#internals, isOwn);
    this.#view.bequeath(isOwn ? on : undefined);
  };

  #isDisabled(): boolean {
    return this.disabled || this.matches(':disabled');
  }

  #isForced(): boolean {
    return !!this.#leaveTheme && !!themeOf(realmOf(this)).forced;
  }

  /** Puts back the attributes that it sets on itself. */
  #keepAttributes(): void {
    if (this.#onPage && !this.hasAttribute('tabindex')) this.setAttribute('tabindex', '0');
    const isForced = this.#isForced();
    if (isForced ? !this.disabled : this.#isLocked) this.disabled = this.#isLocked = isForced;
  }

  #hang(): void {
    const [elastic, reducedMotion] = [this.elastic, !!this.#reducedMotion?.matches];
    const host = {
      hang: (length: number) => this.#kind.hang({ length, elastic, reducedMotion }, this.#view),
      sways: () => this.sway && !reducedMotion,
      hear: this.#hear,
    };
    this.#live?.destroy();
    this.#live = new LiveCord(host, this.#view, this.length);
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
    if (this.#onPage && this.theme && !this.momentary) {
      const { isDark, name } = this.#kind;
      const unfollow = followTheme(realmOf(this), (dark) => this.#show(dark === isDark));
      const unname = nameByDefault(this, this.#internals, name);
      this.#leaveTheme = () => {
        unfollow();
        unname();
      };
    }
    this.#keepAttributes();
  }

  #chooseTheme(): void {
    if (this.#leaveTheme) this.#setTheme(realmOf(this));
  }

  #setTheme(realm: Realm): void {
    chooseTheme(realm, this.#checked === this.#kind.isDark);
  }
}
