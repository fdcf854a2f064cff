// Brings in the module that `typings.ts` adds to, without the published types depending on it.
/// <reference types="react" />

declare module '*.css' {
  const text: string;
  export default text;
}
