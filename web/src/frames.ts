/** Advances something by `seconds` and draws it. Returns whether it wants another frame. */
export type Animation = (seconds: number) => boolean;

const running = new Set<Animation>();
let request = 0;
/** When the last frame began, in ms, or 0 if the loop has only just started. */
let last = 0;

function frame(now: number): void {
  const seconds = last ? Math.max(now - last, 0) / 1000 : 1 / 60;
  last = now;
  request = requestAnimationFrame(frame);
  for (const animation of running) {
    if (!animation(seconds)) stop(animation);
  }
}

/** Runs an animation in the one shared frame loop, until it wants no more frames. */
export function start(animation: Animation): void {
  running.add(animation);
  request ||= requestAnimationFrame(frame);
}

export function stop(animation: Animation): void {
  if (running.delete(animation) && !running.size) {
    cancelAnimationFrame(request);
    request = last = 0;
  }
}
