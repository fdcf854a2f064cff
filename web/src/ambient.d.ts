// The modules that `typings.ts` adds to. The published types depend on none of them.
/// <reference types="react" />
declare module 'preact' {}
declare module 'solid-js/jsx-runtime' {}
declare module 'vue' {}

declare module '*.css' {
  const text: string;
  export default text;
}
