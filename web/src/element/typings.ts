/** Makes `<pull-cord>` known to `querySelector` and to React's JSX. */

import type { PullCordElement } from './pull-cord-element.js';

type Settings = 'checked' | 'cord' | 'disabled' | 'elastic' | 'name' | 'pendant';
type MoreSettings = 'defaultChecked' | 'required' | 'sound' | 'theme' | 'value';

type Handler = (event: { target: PullCordElement; currentTarget: PullCordElement }) => void;

interface PullCordProps extends Partial<Pick<PullCordElement, Settings | MoreSettings>> {
  length?: number | string;
  form?: string;
  onChange?: Handler;
  onInput?: Handler;
}

declare global {
  interface HTMLElementTagNameMap {
    'pull-cord': PullCordElement;
  }
}

// React's own types are reached through `this`, so that a project without React compiles too.
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'pull-cord': PullCordProps &
        (this extends { span: infer Props } ? Omit<Props, keyof PullCordProps> : unknown);
    }
  }
}
