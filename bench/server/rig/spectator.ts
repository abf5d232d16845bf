import type { LiveEvent } from '@scorebook/contracts';
import type { Board, Move } from './board';
import type { Client } from './client';

/** Is told how long after it was sent a move reached the spectator. */
type Seen = (milliseconds: number) => void;
type Leave = () => void;

/** Opens an event stream, and hands over the data of each unnamed event. */
export async function listen<Data>(
  client: Client,
  path: string,
  hear: (data: Data, bytes: number) => void,
): Promise<Leave> {
  const response = await client.open('GET', path);
  if (response.statusCode !== 200) throw new Error(`A stream was answered with ${response.statusCode}.`);
  let rest = '';
  response.setEncoding('utf8').on('data', (text: string) => {
    const frames = (rest + text).split('\n\n');
    rest = frames.pop() ?? '';
    for (const frame of frames)
      if (/^(id|data):/.test(frame)) hear(JSON.parse(frame.slice(frame.indexOf('{'))), Buffer.byteLength(frame) + 2);
  });
  return () => response.destroy();
}

/** Gives the function that takes each event, and finds the move of these boards that it is the first to tell of. */
export function awaitMoves(boards: readonly Board[], heard: (move: Move) => void): (event: LiveEvent) => void {
  const awaited = new Map<string, Move[]>();
  for (const board of boards)
    board.onMove.push((move) => {
      const stream = `match:${move.match}`;
      if (!awaited.get(stream)?.push(move)) awaited.set(stream, [move]);
    });
  return ({ stream, version }) => {
    const move = awaited.get(stream)?.[0];
    if (!move || version <= move.version) return;
    awaited.get(stream)?.shift();
    heard(move);
  };
}

/** One stream of the whole club, on which a move counts as seen when its event arrives. */
export function watchClub(client: Client, boards: readonly Board[], seen: Seen): Promise<Leave> {
  return listen(
    client,
    'live',
    awaitMoves(boards, ({ sentAt }) => seen(performance.now() - sentAt)),
  );
}
