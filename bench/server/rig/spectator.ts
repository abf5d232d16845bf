import type { LiveEvent } from '@scorebook/contracts';
import type { Board, Move } from './board';
import type { Client } from './client';

/** Is told how long after it was sent a move reached the spectator. */
type Seen = (milliseconds: number) => void;
type Leave = () => void;

/** Opens an event stream as a page does. */
export async function listen(client: Client, streams: string, hear: (event: LiveEvent) => void): Promise<Leave> {
  const response = await client.open('GET', `live?imports=last&streams=${streams}`);
  if (response.statusCode !== 200) throw new Error(`A spectator was answered with ${response.statusCode}.`);
  let rest = '';
  response.setEncoding('utf8').on('data', (text: string) => {
    const frames = (rest + text).split('\n\n');
    rest = frames.pop() ?? '';
    for (const frame of frames) if (frame.startsWith('id:')) hear(JSON.parse(frame.slice(frame.indexOf('{'))));
  });
  return () => response.destroy();
}

/** Gives the function that takes each event, and finds the move of these boards that it is the first to tell of. */
function awaitMoves(boards: readonly Board[], heard: (move: Move) => void): (event: LiveEvent) => void {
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
    '',
    awaitMoves(boards, ({ sentAt }) => seen(performance.now() - sentAt)),
  );
}

/** A match's own page, which follows the board from game to game. A move counts as seen when the match has been read again. */
export async function openMatchPage(client: Client, board: Board, seen: Seen): Promise<Leave> {
  const hear = awaitMoves([board], ({ match, sentAt }) => {
    client.get(`matches/${match}`).then(
      () => seen(performance.now() - sentAt),
      () => seen(Infinity),
    );
  });
  let leave: Leave | undefined;
  async function open(): Promise<void> {
    leave?.();
    leave = await listen(client, `match:${board.match.id},member,club`, hear);
  }
  board.onNewGame.push(open);
  await open();
  return () => leave?.();
}
