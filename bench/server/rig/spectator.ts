import type { LiveEvent } from '@scorebook/contracts';
import type { Board, Move } from './board';
import { Client } from './client';

export interface Watching {
  /** Is told how long after it was sent a move reached the spectator. */
  seen(milliseconds: number): void;
  /** Like a browser, it then fetches the match, and only that counts as having seen the move. */
  readonly fetches: boolean;
}

/** A visitor who hears the whole club's events, as a list or a wall display does, and minds these boards. Gives how to leave. */
export async function watch(url: string, boards: readonly Board[], { seen, fetches }: Watching): Promise<() => void> {
  const visitor = new Client(url);
  const response = await visitor.open('GET', 'live?imports=last');
  if (response.statusCode !== 200) throw new Error(`A spectator was answered with ${response.statusCode}.`);
  const awaited = new Map<string, Move[]>();
  for (const board of boards)
    board.onMove.push((move) => {
      const stream = `match:${move.match}`;
      if (!awaited.get(stream)?.push(move)) awaited.set(stream, [move]);
    });

  function hear(stream: string, frame: string): void {
    const move = awaited.get(stream)?.[0];
    if (!move || (JSON.parse(frame.slice(frame.indexOf('{'))) as LiveEvent).version <= move.version) return;
    awaited.get(stream)?.shift();
    const shown = fetches ? visitor.get(`matches/${move.match}`) : Promise.resolve();
    shown.then(
      () => seen(performance.now() - move.sentAt),
      () => seen(Infinity),
    );
  }

  let rest = '';
  response.setEncoding('utf8').on('data', (text: string) => {
    const frames = (rest + text).split('\n\n');
    rest = frames.pop() ?? '';
    for (const frame of frames) hear(/"stream":"([^"]+)"/.exec(frame)?.[1] ?? '', frame);
  });
  return () => response.destroy();
}
