/** What frameworks may pass to `<pull-cord>` and `<pull-lamp>`, and what their pages may hear. */

import type { SwitchElement } from './switch-element.js';

type Settings = 'checked' | 'cord' | 'disabled' | 'elastic' | 'name' | 'pendant';
type MoreSettings =
  'defaultChecked' | 'momentary' | 'required' | 'reveal' | 'sound' | 'theme' | 'value';

type Listener<Target> = (event: Event & { currentTarget: Target }) => void;
type Handler<Target> = (event: { target: Target; currentTarget: Target }) => void;

interface Props<Target> extends Partial<Pick<SwitchElement, Settings | MoreSettings>> {
  length?: number | string;
  form?: string;
  onbeforechange?: Listener<Target>;
  onpullprogress?: Listener<Target>;
}

export interface ReactProps<Target> extends Props<Target> {
  onChange?: Handler<Target>;
  onInput?: Handler<Target>;
}

export interface SvelteProps<Target> extends Props<Target> {
  onchange?: Listener<Target>;
  oninput?: Listener<Target>;
}

/** A framework's types are reached through its `<span>`, so that a project without it compiles. */
export type Beside<Elements, Own> = Own &
  (Elements extends { span: infer Common } ? Omit<Common, keyof Own> : unknown);

declare global {
  interface DocumentEventMap {
    themechange: CustomEvent<{ dark: boolean }>;
  }
}
