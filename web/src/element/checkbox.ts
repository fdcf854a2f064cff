/** What `<pull-cord>` shares with `<input type="checkbox" role="switch">`. */

import { afterDispatch } from './after-dispatch.js';

/** Shows the switch's state to its form, to CSS and to assistive technology. */
export function publishState(host: HTMLElement, internals: ElementInternals, on: boolean): void {
  internals.ariaChecked = `${on}`;
  internals.setFormValue(on ? (host.getAttribute('value') ?? 'on') : null, on ? 'on' : 'off');
  // A native checkbox knows the message in the user's language.
  const native = document.createElement('input');
  native.type = 'checkbox';
  native.required = !on && host.hasAttribute('required');
  internals.setValidity(native.validity, native.validationMessage);
  try {
    internals.states[on ? 'add' : 'delete']('checked');
  } catch {
    // Browsers from before 2024 lack `:state()`, and the rest must work without it.
  }
}

export function announceChange(host: HTMLElement): void {
  host.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  host.dispatchEvent(new Event('change', { bubbles: true }));
}

/**
 * Makes clicks, from a label, a key or a script, switch `host`. As on a checkbox, their listeners
 * see the new state and may prevent it. If none does, `switched` is called.
 */
export function switchOnClick(
  host: HTMLElement & { checked: boolean },
  switched: () => void,
): void {
  host.addEventListener(
    'click',
    (event) => {
      // A real click on the cord ends a gesture, which the engine judges.
      if (event.detail && event.composedPath()[0] !== host) return;
      const before = host.checked;
      host.checked = !before;
      afterDispatch(event, () => {
        if (event.defaultPrevented) host.checked = before;
        else switched();
      });
    },
    true,
  );
  host.addEventListener('keydown', (event) => {
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if ((event.key === ' ' || event.key === 'Enter') && !modified && !event.defaultPrevented) {
      event.preventDefault();
      if (!event.repeat) host.click();
    }
  });
}
