import { createInterface } from 'node:readline';
import { importPeer } from '../harness/peers';
import type { PeerAnswer, PeerQuestion } from './peer-player';
import { processorTime } from './player';

interface Setup {
  readonly player: 'light' | 'dark';
  readonly board: { readonly light: number; readonly dark: number; readonly king: number };
}

interface Game {
  readonly board: readonly { readonly position?: number; readonly piece?: unknown }[];
}

interface Peer {
  readonly EnglishDraughts: { setup(data: Setup): Game };
  readonly EnglishDraughtsComputerFactory: {
    alphaBeta(options: {
      maxDepth: number;
    }): (game: Game) => Promise<{ origin: number; destination: number; captures: number[] }>;
  };
}

const [folder = '', depth] = process.argv.slice(2);
const peer = await importPeer<Peer>(folder, 'rapid-draughts/english');
const search = peer.EnglishDraughtsComputerFactory.alphaBeta({ maxDepth: Number(depth) });

/** The peer's bit for each square's number, found by setting up one piece at a time. */
const BITS = new Map(
  Array.from({ length: 32 }, (_, bit) => {
    const { board } = peer.EnglishDraughts.setup({ player: 'dark', board: { light: 2 ** bit, dark: 0, king: 0 } });
    return [(board.find(({ piece }) => piece)?.position ?? NaN) + 1, 2 ** bit];
  }),
);

function bitsOf(text: string, squares: RegExp): number {
  return (text.match(squares) ?? []).reduce((bits, square) => bits + (BITS.get(Number(square)) ?? NaN), 0);
}

// Its search takes no notice of earlier positions.
for await (const line of createInterface({ input: process.stdin })) {
  const { position, since } = JSON.parse(line) as PeerQuestion;
  const fen = since.at(-1) ?? position;
  const [turn, white = '', black = ''] = fen.split(':');
  const board = { light: bitsOf(white, /\d+/g), dark: bitsOf(black, /\d+/g), king: bitsOf(fen, /(?<=K)\d+/g) };
  const game = peer.EnglishDraughts.setup({ player: turn === 'W' ? 'light' : 'dark', board });
  const started = processorTime();
  const { origin, destination, captures } = await search(game);
  const milliseconds = processorTime() - started;
  const answer: PeerAnswer = {
    from: origin + 1,
    to: destination + 1,
    taken: captures.map((square) => square + 1),
    milliseconds,
  };
  console.log(JSON.stringify(answer));
}
