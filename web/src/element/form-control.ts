import { CordAttributes, setText } from './attributes.js';
import { internalsOf } from './checkbox.js';

/** The members that forms, and form libraries, expect of a checkbox. */
export class FormControl extends CordAttributes {
  /** @internal */
  static formAssociated = true;

  #internals = internalsOf(this);
  /** A native input in the same state, which knows the messages in the user's language. */
  #twin?: HTMLInputElement;

  /** `'checkbox'`, or `'button'` when it is `momentary`. Setting it sets only the attribute. */
  get type(): 'checkbox' | 'button' {
    return this.momentary ? 'button' : 'checkbox';
  }

  set type(text: string) {
    setText(this, 'type', text);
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
    return this.#updateTwin().validity;
  }

  get willValidate(): boolean {
    return !this.momentary && (this.#internals.willValidate ?? !this.disabled);
  }

  get validationMessage(): string {
    return this.willValidate ? this.#updateTwin().validationMessage : '';
  }

  checkValidity(): boolean {
    return this.#internals.checkValidity?.() ?? (!this.willValidate || this.validity.valid);
  }

  reportValidity(): boolean {
    return this.#internals.reportValidity?.() ?? this.checkValidity();
  }

  setCustomValidity(message: string): void {
    this.#updateTwin().setCustomValidity(message);
    this.publishValidity();
  }

  /** Tells the form whether it may be submitted. @internal */
  publishValidity(): void {
    if (!this.#twin && !this.required) return;
    const { validity, validationMessage } = this.#updateTwin();
    this.#internals.setValidity?.(this.momentary ? {} : validity, validationMessage);
  }

  #updateTwin(): HTMLInputElement {
    const { type, required, checked } = this as this & { checked: boolean };
    this.#twin ??= document.createElement('input');
    return Object.assign(this.#twin, { type, required, checked });
  }
}
