/** Makes `<pull-lamp>` known to `querySelector`, to React's JSX and to Svelte. */

import type { Beside, ReactProps, SvelteProps } from '../element/props.js';
import type { PullLampElement } from './pull-lamp-element.js';

declare global {
  interface HTMLElementTagNameMap {
    'pull-lamp': PullLampElement;
  }

  namespace svelteHTML {
    interface IntrinsicElements {
      'pull-lamp': Beside<this, SvelteProps<PullLampElement>>;
    }
  }
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'pull-lamp': Beside<this, ReactProps<PullLampElement>>;
    }
  }
}
