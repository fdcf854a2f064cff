import { SwitchElement } from './switch-element.js';
import { wasmCord } from './wasm-cord.js';

/**
 * A switch that the user works by pulling its cord. The manual lists its attributes, events and CSS.
 *
 * @tagname pull-cord
 * @attr {boolean} checked - Whether it is on at first, and after its form is reset.
 * @attr {boolean} disabled - Whether it ignores the user and is left out of its form.
 * @attr {boolean} required - Whether its form needs it to be on.
 * @attr {string} name - Its name in a form.
 * @attr {string} value - What it submits when it is on. Default: on.
 * @attr {number} length - From anchor to pendant, hanging still: 20 to 2000 px. Default: 160.
 * @attr {boolean} elastic - Whether the cord itself stretches.
 * @attr {'string' | 'chain' | 'braid'} cord - The cord's look. Default: string.
 * @attr {'bell' | 'ball' | 'ring' | 'none'} pendant - The pendant's look. Default: bell.
 * @attr {boolean} sound - Whether it clicks audibly.
 * @attr {boolean} sway - Whether it swings a little when the page scrolls or its anchor moves.
 * @attr {boolean} theme - Whether it is the page's dark mode: checked is dark.
 * @attr {boolean} reveal - Whether a new theme spreads from the pendant.
 * @attr {boolean} momentary - Whether it is a button, which has no state and fires `click`.
 * @fires {Event} beforechange - The user is about to switch it. It can be cancelled.
 * @fires {Event} input - The user has switched it.
 * @fires {Event} change - Follows `input`.
 * @fires {Event} pullprogress - `progress` has changed. It comes at most once a frame.
 * @slot - Its name, which is not shown.
 * @slot pendant - A pendant of your own.
 * @csspart cord - The cord, an SVG polyline.
 * @csspart trim - The wire of a chain or the strands of a braid, in SVG.
 * @csspart mount - The fitting at the top, in SVG.
 * @csspart pendant - The box that turns with the cord's end.
 * @csspart shine - The highlights and shading, in SVG. Hide it for flat colour.
 * @csspart rays - The marks beside the pendant that show that it is on, in SVG.
 * @cssstate checked - The switch is on.
 * @cssstate held - The user holds the cord.
 * @cssprop --pull-cord-length - Any CSS length. It wins over `length`.
 * @cssprop [--pull-cord-color=currentColor] - The colour of the cord and its mount.
 * @cssprop [--pull-cord-pendant-color=currentColor] - The colour of the pendant.
 * @cssprop --pull-cord-width - The thickness of the cord.
 * @cssprop [--pull-cord-focus-color=#2f7cf6] - The colour of the focus ring.
 */
export class PullCordElement extends SwitchElement {
  constructor() {
    super({ isDark: true, name: 'Dark mode', hang: wasmCord });
  }
}
