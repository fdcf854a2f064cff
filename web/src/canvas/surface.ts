/** A canvas that is measured in CSS pixels, and stays sharp whatever its size and screen. */
export class Surface {
  #canvas: HTMLCanvasElement;
  #context: CanvasRenderingContext2D;
  #resized: () => void;
  #observer = new ResizeObserver(() => this.#fit());
  #screen?: MediaQueryList;
  /** Gives the canvas back as it was. */
  #restore: () => void;
  #width = 0;
  #height = 0;

  /** `resized` is called when the canvas needs drawing again. */
  constructor(canvas: HTMLCanvasElement, context: CanvasRenderingContext2D, resized: () => void) {
    const { width, height } = canvas;
    const { width: cssWidth, height: cssHeight, cursor, touchAction } = canvas.style;
    this.#restore = () => {
      Object.assign(canvas, { width, height });
      Object.assign(canvas.style, { width: cssWidth, height: cssHeight, cursor, touchAction });
    };
    this.#canvas = canvas;
    this.#context = context;
    this.#resized = resized;
    this.#observer.observe(canvas);
  }

  destroy(): void {
    this.#observer.disconnect();
    if (this.#screen) this.#screen.onchange = null;
    this.#restore();
  }

  /** Clears the canvas, and runs `draw` in CSS pixels. */
  repaint(draw: (context: CanvasRenderingContext2D) => void): void {
    if (!this.#screen) this.#measure();
    const { width, height } = this.#canvas;
    this.#context.save();
    this.#context.resetTransform();
    this.#context.clearRect(0, 0, width, height);
    this.#context.scale(width / this.#width, height / this.#height);
    draw(this.#context);
    this.#context.restore();
  }

  /** Where an event on the canvas is. The browser has already undone scrolling and transforms. */
  locate(event: PointerEvent): [x: number, y: number] {
    const canvas = this.#canvas;
    const { paddingLeft, paddingTop } = getComputedStyle(canvas);
    const border = countsBorder(canvas) ? 1 : 0;
    return [
      event.offsetX - pixels(paddingLeft) - border * canvas.clientLeft,
      event.offsetY - pixels(paddingTop) - border * canvas.clientTop,
    ];
  }

  #fit(): void {
    this.#measure();
    this.#resized();
  }

  #measure(): void {
    const canvas = this.#canvas;
    if (this.#screen) this.#screen.onchange = null;
    this.#screen = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    this.#screen.onchange = () => this.#fit();

    [this.#width, this.#height] = contentSize(canvas);
    if (!canvas.clientWidth) return;
    const { width, height } = getComputedStyle(canvas);
    canvas.width = Math.round(this.#width * devicePixelRatio);
    canvas.height = Math.round(this.#height * devicePixelRatio);
    // A canvas that CSS does not size takes its size from its pixels, and must not grow with them.
    if (Math.abs(contentSize(canvas)[0] - this.#width) > 1) canvas.style.width = width;
    if (Math.abs(contentSize(canvas)[1] - this.#height) > 1) canvas.style.height = height;
  }
}

/** The size inside the padding, in CSS pixels. A canvas that is not laid out has its own. */
export function contentSize(canvas: HTMLCanvasElement): [width: number, height: number] {
  if (!canvas.clientWidth) return [canvas.width, canvas.height];
  const style = getComputedStyle(canvas);
  return [
    canvas.clientWidth - pixels(style.paddingLeft) - pixels(style.paddingRight),
    canvas.clientHeight - pixels(style.paddingTop) - pixels(style.paddingBottom),
  ];
}

/** WebKit measures an event's offset from outside the border, and the others from inside it. */
function countsBorder(canvas: HTMLCanvasElement): boolean {
  const { clientLeft, clientTop, offsetWidth, offsetHeight } = canvas;
  if (!clientLeft && !clientTop) return false;
  const { x, y, width, height } = canvas.getBoundingClientRect();
  const middle = new MouseEvent('tugline', {
    view: window,
    clientX: x + width / 2,
    clientY: y + height / 2,
  });
  canvas.dispatchEvent(middle);
  const fromOutside = (offsetWidth + offsetHeight) / 2;
  return middle.offsetX + middle.offsetY > fromOutside - (clientLeft + clientTop) / 2;
}

function pixels(length: string): number {
  return Number.parseFloat(length) || 0;
}
