/** Advances something by `seconds` and draws it. Returns whether it wants another frame. */
export type Animation = (seconds: number) => boolean;

const loops = new WeakMap<Window, FrameLoop>();

/** The one frame loop of a window. It asks for frames only while something moves. */
export class FrameLoop {
  #window: Window;
  #running = new Set<Animation>();
  #request = 0;
  /** When the last frame began, in ms, or 0 if the loop has only just started. */
  #last = 0;

  static of(window: Window): FrameLoop {
    return loops.get(window) ?? new FrameLoop(window);
  }

  private constructor(window: Window) {
    this.#window = window;
    loops.set(window, this);
  }

  /** Runs an animation until it wants no more frames. */
  start(animation: Animation): void {
    this.#running.add(animation);
    this.#request ||= this.#window.requestAnimationFrame(this.#frame);
  }

  stop(animation: Animation): void {
    if (this.#running.delete(animation) && !this.#running.size) {
      this.#window.cancelAnimationFrame(this.#request);
      this.#request = this.#last = 0;
    }
  }

  #frame = (now: number): void => {
    const seconds = this.#last ? Math.max(now - this.#last, 0) / 1000 : 1 / 60;
    this.#last = now;
    this.#request = this.#window.requestAnimationFrame(this.#frame);
    for (const animation of this.#running) {
      if (!animation(seconds)) this.stop(animation);
    }
  };
}
