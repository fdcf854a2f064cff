/** Makes the elements known to `querySelector`, React, Preact, Solid, Svelte and Vue. */

import type { PullCordElement } from './element/pull-cord-element.js';
import type { PullLampElement } from './lamp/pull-lamp-element.js';
import type { Listeners, Props, Settings } from './props.js';

type ForSvelte<Target> = Listeners<Target, 'onbeforechange' | 'onpullprogress'>;

type ForReact<Target> = ForSvelte<Target> & {
  ref?: ((element: Target | null) => void) | { current: HTMLElement | null } | null;
};

type ForSolid<Target> = Listeners<Target, 'on:beforechange' | 'on:pullprogress'> & {
  ref?: HTMLElement | ((element: Target) => void);
};

type ForVue<Target, Common, Own = OwnInVue<Target>> = new () => Target & {
  $props: Own & Omit<Common, keyof Own>;
};

type OwnInVue<Target> = Settings<Target> &
  Listeners<Target, 'onBeforechange' | 'onChange' | 'onInput' | 'onPullprogress'> & {
    key?: PropertyKey;
    modelValue?: unknown;
    ref?: unknown;
  };

declare global {
  interface HTMLElementTagNameMap {
    'pull-cord': PullCordElement;
    'pull-lamp': PullLampElement;
  }

  interface DocumentEventMap {
    themechange: CustomEvent<{ dark: boolean }>;
  }

  namespace svelteHTML {
    interface IntrinsicElements {
      'pull-cord': Props<this, PullCordElement, ForSvelte<PullCordElement>>;
      'pull-lamp': Props<this, PullLampElement, ForSvelte<PullLampElement>>;
    }
  }
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'pull-cord': Props<this, PullCordElement, ForReact<PullCordElement>>;
      'pull-lamp': Props<this, PullLampElement, ForReact<PullLampElement>>;
    }
  }
}

declare module 'preact' {
  namespace JSX {
    interface IntrinsicElements {
      'pull-cord': Props<this, PullCordElement, ForReact<PullCordElement>>;
      'pull-lamp': Props<this, PullLampElement, ForReact<PullLampElement>>;
    }
  }
}

declare module 'solid-js/jsx-runtime' {
  namespace JSX {
    interface IntrinsicElements {
      'pull-cord': Props<this, PullCordElement, ForSolid<PullCordElement>>;
      'pull-lamp': Props<this, PullLampElement, ForSolid<PullLampElement>>;
    }
  }
}

declare module 'vue' {
  // This merges with Vue's own, and stands in for it where there is no Vue.
  interface HTMLAttributes {}

  interface GlobalComponents {
    'pull-cord': ForVue<PullCordElement, HTMLAttributes>;
    'pull-lamp': ForVue<PullLampElement, HTMLAttributes>;
  }
}
