import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Player } from './player';

/** What a peer's driver reads, one to a line: a FEN, and the moves since. */
export interface PeerQuestion {
  readonly position: string;
  /** The FEN after each. */
  readonly since: readonly string[];
}

/** Peers spell captures in their own ways, so a move is told by its ends and its victims. */
export interface PeerAnswer {
  readonly from: number;
  readonly to: number;
  readonly taken: readonly number[];
  readonly milliseconds: number;
}

export interface Peer {
  readonly player: Player;
  /** How often its move was not a legal one, and the legal one most like it was played. */
  readonly mended: () => number;
  readonly stop: () => void;
}

function occupied(fen: string): Set<number> {
  return new Set(fen.match(/\d+/g)?.map(Number));
}

/** Runs an engine as a program of its own. */
export function startPeer(command: string, args: readonly string[]): Peer {
  const child = spawn(command, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  let mended = 0;

  const player: Player = async ({ positions, since, choices }) => {
    const question: PeerQuestion = { position: positions[since] ?? '', since: positions.slice(since + 1) };
    child.stdin.write(`${JSON.stringify(question)}\n`);
    const line = await answers.next();
    if (line.done) throw new Error(`${command} ended without a move in ${positions.at(-1)}.`);
    const { from, to, taken, milliseconds } = JSON.parse(line.value) as PeerAnswer;
    const fitting = choices.filter(({ move, position }) => {
      const left = occupied(position);
      return move.startsWith(`${from}${taken.length > 0 ? 'x' : '-'}`) && taken.every((square) => !left.has(square));
    });
    const exact = fitting.find(({ move }) => Number(move.split(/[-x]/).at(-1)) === to);
    // rapid-draughts stops a king's circular capture one jump short. That costs it no game here.
    if (!exact) mended++;
    const choice = exact ?? (taken.length > 0 ? fitting[0] : undefined);
    if (!choice) throw new Error(`${command} played ${line.value} in ${positions.at(-1)}.`);
    return { move: choice.move, milliseconds };
  };
  return { player, mended: () => mended, stop: () => child.stdin.end() };
}
