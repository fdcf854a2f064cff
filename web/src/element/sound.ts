/** The switch's click, made from a burst of noise and two ringing tones. */

/** In seconds. */
const DURATION = 0.06;

/** A click that could not start within this many ms is dropped. */
const LATEST = 150;

let context: AudioContext | undefined;
let silence: ReturnType<typeof setTimeout>;

/** The click going `down` is lower and louder than the one coming back up. */
export function playClick(down: boolean): void {
  // Before the user has touched the page, a browser would refuse with a warning.
  if (!globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  const { sampleRate } = context;
  const buffer = context.createBuffer(1, sampleRate * DURATION, sampleRate);
  const samples = buffer.getChannelData(0);
  for (let i = 0; i < samples.length; i++) {
    const time = i / sampleRate;
    const phase = time * (down ? 11e3 : 16e3);
    const ring = Math.sin(phase) + Math.sin(phase * 2.3) / 2;
    const snap = (Math.random() - 0.5) * 3 * Math.exp(-600 * time);
    samples[i] = (down ? 0.16 : 0.08) * (ring * Math.exp(-170 * time) + snap);
  }
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
  // A context that may not run yet would save the click up, and play it with the next.
  setTimeout(() => source.disconnect(), LATEST + DURATION * 1000);
  // A running context keeps the audio device awake.
  context.resume();
  clearTimeout(silence);
  silence = setTimeout(() => context?.suspend(), 3000);
}
