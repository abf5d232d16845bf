import type { ByeKind, Colour, GameOutcome, RoundEntry } from '../crosstable';

export interface RoundCell {
  readonly text: string;
  readonly entry: RoundEntry | null;
  /** Marked as a round without an opponent, but with no result code. */
  readonly uncoded: boolean;
}

export const BYE_CODES: Readonly<Record<ByeKind, string>> = { pairing: 'U', full: 'F', half: 'H', zero: 'Z' };

const RATED: Readonly<Record<GameOutcome, string>> = { win: '1', draw: '=', loss: '0' };
const UNRATED: Readonly<Record<GameOutcome, string>> = { win: 'W', draw: 'D', loss: 'L' };
const OUTCOMES = ['win', 'draw', 'loss'] as const;
const COLOURS: Readonly<Record<string, Colour>> = { W: 'white', B: 'black' };
/** Older programs write a bye with the code of the result that it is worth. */
const BYE_SPELLINGS: readonly (readonly [ByeKind, string])[] = [
  ['pairing', 'U'],
  ['full', 'F+1W'],
  ['half', 'H=D'],
  ['zero', 'Z-0L '],
];
const CELL = /^ {2}( {4}| {3}\d| {2}\d{2}| \d{3}|\d{4}) ([WB\- ]) (.)$/;

function entryAgainst(opponent: string, colour: Colour | null, code: string): RoundEntry | undefined {
  if (code === '+' || code === '-')
    return { type: 'forfeit', opponent, colour, outcome: code === '+' ? 'win' : 'loss' };
  if (code === ' ') return { type: 'game', opponent, colour, outcome: null };
  const outcome = OUTCOMES.find((each) => RATED[each] === code || UNRATED[each] === code);
  return outcome && { type: 'game', opponent, colour, outcome, ...(UNRATED[outcome] === code && { unrated: true }) };
}

/** Reads a round's ten columns, the two blanks before the opponent included. */
export function parseCell(text: string): RoundCell | undefined {
  if (text.trim() === '') return { text, entry: null, uncoded: false };
  const plain = text.padEnd(10).toUpperCase().replace('½', '=').replace(/[–—−]/g, '-');
  const [, number, colour = ' ', code] = CELL.exec(plain) ?? [];
  if (code === undefined) return undefined;
  if (Number(number) === 0) {
    const bye = BYE_SPELLINGS.find(([, spellings]) => spellings.includes(code))?.[0];
    return bye && { text, entry: { type: 'bye', bye }, uncoded: code === ' ' };
  }
  const entry = entryAgainst(String(Number(number)), COLOURS[colour] ?? null, code);
  return entry && { text, entry, uncoded: false };
}

export function formatCell(entry: RoundEntry | null, startNumberOf: (player: string) => number): string {
  if (entry === null) return ' '.repeat(10);
  if (entry.type === 'bye') return `  0000 - ${BYE_CODES[entry.bye]}`;
  const start = `${String(startNumberOf(entry.opponent)).padStart(6)} ${entry.colour?.charAt(0) ?? '-'}`;
  if (entry.type === 'forfeit') return `${start} ${entry.outcome === 'win' ? '+' : '-'}`;
  return `${start} ${entry.outcome === null ? ' ' : (entry.unrated ? UNRATED : RATED)[entry.outcome]}`;
}

/** Whether the entry comes from a pairing, unlike an absence, which can be entered ahead. */
export function wasPaired(entry: RoundEntry | null | undefined): boolean {
  return !!entry && (entry.type !== 'bye' || entry.bye === 'pairing');
}
