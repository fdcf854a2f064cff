import { CanvasRope } from 'tugline/canvas';

const canvas =
  document.querySelector('canvas') ??
  document.body.appendChild(
    Object.assign(document.createElement('canvas'), { width: 600, height: 400 }),
  );
// A CanvasRope makes its own rope, in the canvas's CSS pixels. This leaves room to pull it.
const height = canvas.clientHeight;
export const stage = new CanvasRope(canvas, {
  y: 16,
  length: height / 5,
  gap: height / 50,
  thickness: 2,
  beadRadius: height / 110,
  color: '#6f9be8',
  beadColor: '#f3c572',
});

// That rope is yours to change. This gives it a first swing.
const { rope } = stage;
const last = rope.tensions.length;
rope.applyImpulse(last, 6 * height, 0);

export const settings = { length: 20, weight: 1 };
export function tune() {
  rope.setLength((canvas.clientHeight * settings.length) / 100);
  rope.setMass(last, settings.weight);
}
