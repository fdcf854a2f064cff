/** Makes `<pull-cord>` known to `querySelector`, to React's JSX and to Svelte. */

import type { PullCordElement } from './pull-cord-element.js';

type Settings = 'checked' | 'cord' | 'disabled' | 'elastic' | 'name' | 'pendant';
type MoreSettings =
  'defaultChecked' | 'momentary' | 'required' | 'reveal' | 'sound' | 'theme' | 'value';

type Handler = (event: { target: PullCordElement; currentTarget: PullCordElement }) => void;

interface Props extends Partial<Pick<PullCordElement, Settings | MoreSettings>> {
  length?: number | string;
  form?: string;
  onbeforechange?: (event: Event & { currentTarget: PullCordElement }) => void;
}

interface ReactProps extends Props {
  onChange?: Handler;
  onInput?: Handler;
}

interface SvelteProps extends Props {
  onchange?: (event: Event & { currentTarget: PullCordElement }) => void;
  oninput?: (event: Event & { currentTarget: PullCordElement }) => void;
}

/** A framework's types are reached through its `<span>`, so that a project without it compiles. */
type Beside<Elements, Own> = Own &
  (Elements extends { span: infer Common } ? Omit<Common, keyof Own> : unknown);

declare global {
  interface HTMLElementTagNameMap {
    'pull-cord': PullCordElement;
  }

  interface DocumentEventMap {
    themechange: CustomEvent<{ dark: boolean }>;
  }

  namespace svelteHTML {
    interface IntrinsicElements {
      'pull-cord': Beside<this, SvelteProps>;
    }
  }
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'pull-cord': Beside<this, ReactProps>;
    }
  }
}
