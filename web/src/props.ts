/**
 * What frameworks may pass to `<pull-cord>` and `<pull-lamp>`. A framework's own types are reached
 * through its `<span>`, so that a project without it compiles.
 */

type Setting =
  | ('checked' | 'defaultChecked' | 'disabled' | 'momentary' | 'name' | 'required' | 'value')
  | ('cord' | 'elastic' | 'kind' | 'pendant' | 'reveal' | 'sound' | 'sway' | 'theme');

export type Settings<Target> = Partial<Pick<Target, Setting & keyof Target>> & {
  length?: number | string;
  form?: string;
  type?: 'checkbox' | 'button';
};

/** An event of the element's own, at a listener on it. */
type Own<Target> = { target: Target; currentTarget: Target };

/** Listeners for the events that only these elements fire, by the `Names` that a framework uses. */
export type Listeners<Target, Names extends string> = {
  [Name in Names]?: (event: Event & Own<Target>) => void;
};

/** A span's handler, for an event that is known to have `More`. */
type Narrowed<Handler, More> = Handler extends (event: infer Heard) => infer Result
  ? (event: Heard & More) => Result
  : Handler;

/** A span's props, with their handlers made for `Target`. */
type Retargeted<Props, Target> = {
  [Name in keyof Props]: Name extends `on${'' | ':'}${'Change' | 'change' | 'Input' | 'input'}`
    ? Narrowed<Props[Name], Own<Target>>
    : Name extends `on${string}`
      ? Narrowed<Props[Name], { currentTarget: Target }>
      : Props[Name];
};

/** The props of `Target` in a framework that has these `Elements`, with its `Extra` ones. */
export type Props<Elements, Target, Extra> = Settings<Target> &
  Extra &
  (Elements extends { span: infer Span }
    ? Retargeted<Omit<Span, keyof Settings<Target> | keyof Extra>, Target>
    : unknown);
