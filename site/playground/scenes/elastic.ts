import { CanvasRope, type CanvasRopeOptions } from 'tugline/canvas';

/** A CanvasRope runs its own loop, and handles the pointer itself. */
export function elastic(canvas: HTMLCanvasElement, settings: CanvasRopeOptions): CanvasRope {
  const cord = new CanvasRope(canvas, { y: 24, pendantColor: '#fff3dc', ...settings });

  // Its rope is yours to change. This gives it a first swing.
  const [x, y] = cord.rope.points;
  cord.rope.pin(0, x + 70, y);
  cord.rope.step(0.25);
  cord.rope.pin(0, x, y);
  cord.rope.step(0.25);
  return cord;
}
