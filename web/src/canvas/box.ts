/** Measures a canvas in its own CSS pixels, whatever the page has done to it. */

function pixels(length: string): number {
  return Number.parseFloat(length) || 0;
}

/** The size inside the padding, if the canvas is laid out. */
export function contentSize(
  canvas: HTMLCanvasElement,
): [width: number, height: number] | undefined {
  if (!canvas.clientWidth) return undefined;
  const style = getComputedStyle(canvas);
  return [
    canvas.clientWidth - pixels(style.paddingLeft) - pixels(style.paddingRight),
    canvas.clientHeight - pixels(style.paddingTop) - pixels(style.paddingBottom),
  ];
}

/** Its CSS `zoom`, with that of all that it is in. */
export function zoomOf(element: Element): number {
  const parent = element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return (pixels(getComputedStyle(element).zoom) || 1) * (parent ? zoomOf(parent) : 1);
}

/** Where an event on the canvas is. The browser has already undone scrolling and transforms. */
export function locate(canvas: HTMLCanvasElement, event: MouseEvent): [x: number, y: number] {
  const { paddingLeft, paddingTop } = getComputedStyle(canvas);
  const [scale, border] = measuring(canvas);
  return [
    event.offsetX / scale - pixels(paddingLeft) - border * canvas.clientLeft,
    event.offsetY / scale - pixels(paddingTop) - border * canvas.clientTop,
  ];
}

/**
 * Browsers differ in whether an event's offset is zoomed, and whether it counts the border. An event at
 * the canvas's middle tells which this one does.
 */
function measuring(canvas: HTMLCanvasElement): [scale: number, border: number] {
  const { clientLeft, clientTop, offsetWidth, offsetHeight } = canvas;
  const zoom = zoomOf(canvas);
  if (!clientLeft && !clientTop && zoom === 1) return [1, 0];

  // They differ too in whether its place in the viewport is zoomed.
  const { x, y, width, height } = canvas.getBoundingClientRect();
  const toViewport = 'currentCSSZoom' in canvas ? 1 : zoom;
  const [clientX, clientY] = [(x + width / 2) * toViewport, (y + height / 2) * toViewport];
  const middle = new MouseEvent('tugline', { view: window, clientX, clientY });
  canvas.dispatchEvent(middle);
  const miss = ([scale, border]: number[]): number =>
    Math.abs(
      (middle.offsetX + middle.offsetY) / scale +
        (1 - border) * (clientLeft + clientTop) -
        (offsetWidth + offsetHeight) / 2,
    );
  const ways: [number, number][] = [
    [1, 0],
    [1, 1],
    [zoom, 0],
    [zoom, 1],
  ];
  return ways.reduce((best, way) => (miss(way) < miss(best) ? way : best));
}
