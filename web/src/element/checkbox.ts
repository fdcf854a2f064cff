/** What `<pull-cord>` shares with `<input type="checkbox" role="switch">`, or with a button. */

import { realmOf } from '../realm.js';
import { afterDispatch } from './after-dispatch.js';
import type { FormControl } from './form-control.js';

export type Internals = Partial<ElementInternals>;

export type Checkbox = FormControl & { checked: boolean };

const attached = new WeakMap<HTMLElement, Internals>();

/** A simulated DOM, such as jsdom, has none or too little, and gets an empty stand-in. */
export function internalsOf(host: HTMLElement): Internals {
  const found: Internals | undefined = attached.get(host) ?? host.attachInternals?.();
  const internals = found?.setFormValue ? found : {};
  attached.set(host, internals);
  return internals;
}

/** Shows the state to the form, to CSS and to assistive technology. */
export function publishState(host: Checkbox, internals: Internals, dirty: boolean): void {
  const { checked, momentary } = host;
  internals.role = momentary ? 'button' : 'switch';
  internals.ariaChecked = momentary ? null : `${checked}`;
  internals.setFormValue?.(checked ? host.value : null, dirty ? saveState(host) : '');
  host.publishValidity();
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

/** Space clicks when it comes up, as on a checkbox, and Enter when it goes down, as on a button. */
export function clickOnKeys(host: HTMLElement): void {
  let isSpaceDown = false;
  host.addEventListener('keydown', (event) => {
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if ((event.key !== ' ' && event.key !== 'Enter') || modified || event.defaultPrevented) return;
    event.preventDefault();
    if (event.repeat) return;
    if (event.key === ' ') isSpaceDown = true;
    else host.click();
  });
  const comeUp = (event: KeyboardEvent): void => {
    if (event.key !== ' ' || !isSpaceDown) return;
    isSpaceDown = false;
    afterDispatch(event, () => event.defaultPrevented || host.click());
  };
  host.addEventListener('keyup', comeUp, true);
  host.addEventListener('blur', () => (isSpaceDown = false));
}

/** A browser passes over an `autofocus` element that is not defined yet, as it cannot be focused. */
export function catchUpOnAutofocus(host: HTMLElement): void {
  const [page, realm] = [host.ownerDocument, realmOf(host)];
  const isInForeignFrame = realm !== realm.top && !realm.frameElement;
  if (page.activeElement !== page.body || page.querySelector(':target') || isInForeignFrame) return;
  const rivals = (host.getRootNode() as ParentNode).querySelectorAll('[autofocus]:not(:disabled)');
  if ([...rivals].find((each) => each.getClientRects().length) === host) host.focus();
}
