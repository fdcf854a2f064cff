/** Makes `<pull-cord>` known to `querySelector`, to React's JSX and to Svelte. */

import type { Beside, ReactProps, SvelteProps } from './props.js';
import type { PullCordElement } from './pull-cord-element.js';

declare global {
  interface HTMLElementTagNameMap {
    'pull-cord': PullCordElement;
  }

  namespace svelteHTML {
    interface IntrinsicElements {
      'pull-cord': Beside<this, SvelteProps<PullCordElement>>;
    }
  }
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'pull-cord': Beside<this, ReactProps<PullCordElement>>;
    }
  }
}
