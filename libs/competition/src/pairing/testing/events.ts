import type { Colour, RoundEntry, Scoring } from '../../crosstable';
import type { Pairing, PairingRequest } from '../model';
import { pairRound } from '../pair-round';

export const STANDARD: Scoring = { win: 1, draw: 0.5, loss: 0, pairingBye: 1 };

/** Gives whole numbers below its argument. */
export type Dice = (below: number) => number;

export function seededDice(seed: number): Dice {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

const COLOURS: Record<string, Colour> = { w: 'white', b: 'black' };
const OUTCOMES = { '1': 'win', '=': 'draw', '0': 'loss', '?': null } as const;
const BYES = { U: 'pairing', F: 'full', H: 'half', Z: 'zero' } as const;

function entryOf(text: string): RoundEntry | null {
  if (text === '.') return null;
  if (text in BYES) return { type: 'bye', bye: BYES[text as keyof typeof BYES] };
  const [, opponent, letter, result] = /^(\d+)([wbx])(.)$/.exec(text)!;
  const game = { opponent: opponent!, colour: COLOURS[letter!] ?? null };
  if (result === '+' || result === '-') return { type: 'forfeit', ...game, outcome: result === '+' ? 'win' : 'loss' };
  return { type: 'game', ...game, outcome: OUTCOMES[result as keyof typeof OUTCOMES] };
}

/** A row for each player from 1, such as `4w1 2b= U`. `x` is no colour, `?` no result yet, `.` a blank round. */
export function eventOf(
  rows: readonly string[],
  changes: Partial<PairingRequest> = {},
  plannedRounds = 9,
): PairingRequest {
  const players = rows.map((row, index) => ({
    id: String(index + 1),
    rating: null,
    rounds: row.split(' ').filter(Boolean).map(entryOf),
  }));
  return {
    method: 'dutch',
    table: { system: 'swiss', players, scoring: STANDARD, plannedRounds },
    present: players.map((player) => player.id),
    initialColour: 'white',
    acceleration: [],
    forbidden: [],
    ...changes,
  };
}

export function newEvent(size: number, changes: Partial<PairingRequest> = {}, plannedRounds = 9): PairingRequest {
  return eventOf(Array<string>(size).fill(''), changes, plannedRounds);
}

export function apart(...groups: string[][]): Pick<PairingRequest, 'forbidden'> {
  return { forbidden: groups.map((players) => ({ players, firstRound: 1, lastRound: 99 })) };
}

export function pairingOf(request: PairingRequest): Pairing {
  const outcome = pairRound(request);
  if ('deadEnd' in outcome) throw new Error(`No pairing: ${outcome.deadEnd.cause}`);
  return outcome.pairing;
}

/** Such as `1-3 4-2 5`, the bye last. */
export function boardsOf(request: PairingRequest): string {
  const { pairs, bye } = pairingOf(request);
  return [...pairs.map((pair) => pair.join('-')), ...(bye === null ? [] : [bye])].join(' ');
}

const RESULTS = ['10', '10', '10', '10', '01', '01', '01', '==', '==', '==', '+-', '-+', '--', '??'];

/** Adds a round with random results. Those whom the pairing leaves out get a bye of a random kind. */
export function afterRound(request: PairingRequest, { pairs, bye }: Pairing, dice: Dice): PairingRequest {
  const cells = new Map(bye === null ? [] : [[bye, 'U']]);
  for (const [white, black] of pairs) {
    const result = RESULTS[dice(RESULTS.length)]!;
    cells.set(white, `${black}w${result[0]}`).set(black, `${white}b${result[1]}`);
  }
  const players = request.table.players.map((player) => ({
    ...player,
    rounds: [...player.rounds, entryOf(cells.get(player.id) ?? 'ZHHF.'[dice(5)]!)],
  }));
  return { ...request, table: { ...request.table, players } };
}

/** A pairing that heeds no rule. */
export function drawnByLot(ids: readonly string[], dice: Dice): Pairing {
  const hat = [...ids];
  const draw = (): string => hat.splice(dice(hat.length), 1)[0]!;
  const pairs = Array.from({ length: Math.floor(ids.length / 2) }, () => [draw(), draw()] as const);
  return { pairs, bye: hat[0] ?? null };
}
