import { contentSize, zoomOf } from './box.js';

/** What all the surfaces on one canvas share, so that none takes another's doing for the programmer's. */
interface Shared {
  own: { width: number; height: number };
  style: Partial<CSSStyleDeclaration>;
  observers: Set<MutationObserver>;
}

/** It is kept on the canvas, where another copy of this module finds it too. */
const SHARED = Symbol.for('tugline.surfaces');

function sharedOf(canvas: HTMLCanvasElement & { [SHARED]?: Shared }): Shared {
  if (canvas[SHARED]?.observers.size) return canvas[SHARED];
  const { contain, containIntrinsicSize, aspectRatio, cursor, touchAction } = canvas.style;
  const style = { contain, containIntrinsicSize, aspectRatio, cursor, touchAction };
  canvas[SHARED] = {
    own: { width: canvas.width, height: canvas.height },
    style,
    observers: new Set(),
  };
  return canvas[SHARED];
}

/** A canvas that is measured in CSS pixels, and stays sharp whatever its size and screen. */
export class Surface {
  /** In CSS pixels, as last laid out. */
  size: [width: number, height: number];
  #canvas: HTMLCanvasElement;
  #context: CanvasRenderingContext2D;
  #changed: () => void;
  #resizes = new ResizeObserver(() => this.#fit());
  #settings = new MutationObserver((records) => this.#fit(records));
  #screen?: MediaQueryList;
  /** The size that the programmer has given it. Its own attributes are taken for device pixels. */
  #own: { width: number; height: number };
  #style: Partial<CSSStyleDeclaration>;
  #observers: Set<MutationObserver>;

  /** `changed` is called when the canvas needs drawing again. */
  constructor(
    canvas: HTMLCanvasElement,
    context: CanvasRenderingContext2D,
    changed: () => void,
    signal: AbortSignal,
  ) {
    const { own, style, observers } = sharedOf(canvas);
    this.#own = own;
    this.#style = style;
    this.#observers = observers.add(this.#settings);
    this.size = [canvas.width, canvas.height];
    this.#canvas = canvas;
    this.#context = context;
    this.#changed = changed;
    this.#settings.observe(canvas, { attributeFilter: ['width', 'height'] });
    // Only device pixels change with a zoom, and WebKit cannot watch them.
    const watchesPixels = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;
    this.#resizes.observe(canvas, {
      box: watchesPixels ? 'device-pixel-content-box' : 'content-box',
    });
    // A context that was lost comes back blank.
    canvas.addEventListener('contextrestored', changed, { signal });
    // Colours may follow the theme.
    canvas.ownerDocument.addEventListener('themechange', changed, { signal });
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', changed, { signal });
    signal.addEventListener('abort', () => this.#giveBack());
    this.#measure();
  }

  /** Clears the canvas, and runs `draw` in CSS pixels. */
  repaint(draw: (context: CanvasRenderingContext2D) => void): void {
    const [context, { width, height }] = [this.#context, this.#canvas];
    context.save();
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    context.scale(width / this.size[0], height / this.size[1]);
    context.lineCap = context.lineJoin = 'round';
    try {
      draw(context);
    } finally {
      context.restore();
    }
  }

  #fit(records = this.#settings.takeRecords()): void {
    this.#adopt(records);
    this.#measure();
    this.#changed();
  }

  #adopt(records: MutationRecord[]): void {
    for (const { attributeName } of records) {
      const side = attributeName as 'width' | 'height';
      this.#own[side] = this.#canvas[side];
    }
  }

  #measure(): void {
    const [canvas, { width, height }] = [this.#canvas, this.#own];
    if (this.#screen) this.#screen.onchange = null;
    this.#screen = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    this.#screen.onchange = () => this.#fit();

    // It is laid out as if it had the programmer's size, so every rule of the page's still applies.
    const { contain, aspectRatio } = this.#style;
    Object.assign(canvas, this.#own);
    Object.assign(canvas.style, { contain, aspectRatio });
    this.size = contentSize(canvas) ?? [width, height];
    const hasRatio = /^\d/.test(getComputedStyle(canvas).aspectRatio);
    if (!hasRatio) canvas.style.aspectRatio = `auto ${width} / ${height}`;
    const zoom = zoomOf(canvas);
    // Firefox zooms this size twice.
    for (const scale of [1, zoom]) {
      const containIntrinsicSize = `${width / scale}px ${height / scale}px`;
      Object.assign(canvas.style, { contain: 'size', containIntrinsicSize });
      if (zoom === 1 || `${contentSize(canvas) ?? this.size}` === `${this.size}`) break;
    }
    [canvas.width, canvas.height] = this.size.map((side) =>
      Math.round(side * devicePixelRatio * zoom),
    );
    for (const observer of this.#observers) observer.takeRecords();
  }

  #giveBack(): void {
    this.#adopt(this.#settings.takeRecords());
    this.#settings.disconnect();
    this.#observers.delete(this.#settings);
    this.#resizes.disconnect();
    if (this.#screen) this.#screen.onchange = null;
    Object.assign(this.#canvas, this.#own);
    Object.assign(this.#canvas.style, this.#style);
  }
}
