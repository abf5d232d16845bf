import type { Sound } from '@scorebook/ui-boards';

export type Cue = Sound | 'start' | 'lowTime';

/** Times are in seconds. A note that falls in pitch sounds like a knock on wood. */
type Note = readonly [at: number, length: number, hertz: number, fallsTo?: number];

const TUNES: Record<Cue, readonly Note[]> = {
  move: [[0, 0.09, 340, 150]],
  capture: [
    [0, 0.06, 620, 240],
    [0.055, 0.11, 300, 120],
  ],
  dice: [
    [0, 0.035, 950, 500],
    [0.06, 0.035, 720, 420],
    [0.105, 0.035, 1050, 560],
    [0.18, 0.05, 660, 340],
  ],
  start: [
    [0, 0.18, 523],
    [0.13, 0.3, 784],
  ],
  lowTime: [
    [0, 0.12, 988],
    [0.17, 0.12, 988],
    [0.34, 0.12, 988],
  ],
  end: [
    [0.1, 0.25, 784],
    [0.26, 0.25, 659],
    [0.42, 0.55, 523],
  ],
};
const VOLUME = 0.25;

let context: AudioContext | undefined;
const busyUntil = new Map<Cue, number>();

/** Browsers allow sound only once the page has been touched, and Safari only if it is opened during that touch. */
export function openAudio(): void {
  if (typeof AudioContext === 'undefined') return;
  context ??= new AudioContext();
  if (context.state !== 'running') context.resume().catch(() => undefined);
}

export function playCue(cue: Cue): void {
  // A suspended context would save the notes up, and play them all at the first touch.
  if (context?.state !== 'running') return;
  const now = context.currentTime;
  // The board and the screen may both announce one thing, such as the end.
  if (now < (busyUntil.get(cue) ?? 0)) return;
  for (const [at, length, hertz, fallsTo = hertz] of TUNES[cue]) {
    const [start, end] = [now + at, now + at + length];
    const tone = new OscillatorNode(context, { type: 'triangle' });
    const envelope = new GainNode(context, { gain: 0 });
    tone.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(fallsTo, end);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(VOLUME, start + 0.004)
      .exponentialRampToValueAtTime(0.001, end);
    tone.connect(envelope).connect(context.destination);
    tone.start(start);
    tone.stop(end);
    busyUntil.set(cue, end);
  }
}
