/** What `<pull-cord>` shares with `<input type="checkbox" role="switch">`, or with a button. */

import { realmOf } from '../realm.js';
import type { CordAttributes } from './attributes.js';

export type Internals = Partial<ElementInternals>;

export type Checkbox = CordAttributes & { checked: boolean };

/** A simulated DOM, such as jsdom, has none or too little, and gets an empty stand-in. */
export function internalsOf(host: HTMLElement): Internals {
  const internals: Internals | undefined = host.attachInternals?.();
  return internals?.setFormValue ? internals : {};
}

/** Shows the state to the form, to CSS and to assistive technology. */
export function publishState(host: Checkbox, internals: Internals, dirty: boolean): void {
  const { checked, momentary } = host;
  internals.role = momentary ? 'button' : 'switch';
  internals.ariaChecked = momentary ? null : `${checked}`;
  internals.setFormValue?.(checked ? host.value : null, dirty ? saveState(host) : '');
  // A native checkbox knows the message in the user's language.
  const native = document.createElement('input');
  native.type = 'checkbox';
  native.required = host.required && !checked && !momentary;
  internals.setValidity?.(native.validity, native.validationMessage);
  setState(internals, 'checked', checked);
}

export function setState(internals: Internals, state: string, on: boolean): void {
  try {
    internals.states?.[on ? 'add' : 'delete'](state);
  } catch {
    // Browsers from before 2024 lack `:state()`, and the rest must work without it.
  }
}

/**
 * Browsers hand saved states back to the elements of one name in an order of their own, which
 * depends on when each was made. So a state says which of them it belongs to.
 */
function saveState(host: Checkbox): string {
  const all = namesakes(host);
  return [host.checked ? 'on' : 'off', all.indexOf(host), all.length].join();
}

/** Gives a state that the browser handed to `host` to the cord that saved it. */
export function restoreState(host: Checkbox, state: string): void {
  const [word, place, count] = state.split(',');
  const restore = (): void => {
    const owner = namesakes(host)[+place];
    if (owner && !owner.hasAttribute('theme')) owner.checked = word === 'on';
  };
  const moreToCome =
    namesakes(host).length < +count && host.ownerDocument.readyState !== 'complete';
  if (moreToCome) realmOf(host).addEventListener('load', restore);
  else restore();
}

function namesakes(host: Checkbox): Checkbox[] {
  const all = (host.getRootNode() as ParentNode).querySelectorAll<Checkbox>(host.localName);
  return [...all].filter((each) => each.getAttribute('name') === host.getAttribute('name'));
}

/** Asks the page whether the user may switch `host`. */
export function maySwitch(host: HTMLElement): boolean {
  return fire(host, 'beforechange', { cancelable: true });
}

export function announceChange(host: HTMLElement): void {
  fire(host, 'input', { composed: true });
  fire(host, 'change');
}

export function fire(host: HTMLElement, type: string, init?: EventInit): boolean {
  return host.dispatchEvent(new (realmOf(host).Event)(type, { bubbles: true, ...init }));
}

export function clickOnKeys(host: HTMLElement): void {
  host.addEventListener('keydown', (event) => {
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if ((event.key === ' ' || event.key === 'Enter') && !modified && !event.defaultPrevented) {
      event.preventDefault();
      if (!event.repeat) host.click();
    }
  });
}
