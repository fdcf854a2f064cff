/** The bit of `buttons` for the left button, a finger or a pen's tip. */
const PRIMARY = 1;

/** What a pointer does to a rope, whichever pointer that is. */
export interface Hand {
  /** The button has gone down. If that takes the rope, returns the element to capture the pointer. */
  press(event: PointerEvent): Element | undefined;
  /** The pointer has moved, holding the rope or not. */
  move(event: PointerEvent, holding: boolean): void;
  /** The button of the pointer that held the rope has come up. */
  release(event: PointerEvent): void;
  /** The pointer has gone, or its gesture was called off. */
  cancel(): void;
}

/** Passes the pointer events of an element to a hand. While one pointer holds, no other counts. */
export class Pointers {
  #hand: Hand;
  #holder?: number;

  constructor(surface: HTMLElement, hand: Hand, signal: AbortSignal) {
    this.#hand = hand;
    const on = (type: string, listener: (event: PointerEvent) => void): void => {
      const hear = (event: Event): void => {
        const { pointerId } = event as PointerEvent;
        if ((this.#holder ?? pointerId) === pointerId) listener(event as PointerEvent);
      };
      surface.addEventListener(type, hear, { signal });
    };
    on('pointerdown', (event) => {
      const captor = event.button ? undefined : hand.press(event);
      if (captor) this.#holder = event.pointerId;
      try {
        captor?.setPointerCapture(event.pointerId);
      } catch {
        // A script made the event, for a pointer that does not exist.
      }
    });
    on('pointermove', (event) => {
      // The button came up outside the window, or while another was down. Neither is a `pointerup`.
      if (this.holding && !(event.buttons & PRIMARY)) this.letGo();
      hand.move(event, this.holding);
    });
    on('pointerup', (event) => {
      if (!this.holding) return this.letGo();
      this.#holder = undefined;
      hand.release(event);
    });
    // Firefox says that a captured pointer has left, while a view transition begins.
    on('pointerleave', (event) => (this.holding && event.buttons & PRIMARY) || this.letGo());
    on('pointercancel', () => this.letGo());

    // A hand on the rope does not also scroll, click, drag a picture or select text.
    const keep = (event: Event): unknown => this.holding && event.preventDefault();
    surface.addEventListener('touchstart', keep, { signal, passive: false });
    surface.addEventListener('dragstart', keep, { signal });
    // This event does not leave a shadow root.
    for (const root of [surface.getRootNode(), surface.ownerDocument]) {
      root.addEventListener('selectstart', keep, { signal });
    }
  }

  get holding(): boolean {
    return this.#holder !== undefined;
  }

  /** Calls off whatever the pointer is doing. */
  letGo(): void {
    this.#holder = undefined;
    this.#hand.cancel();
  }
}
