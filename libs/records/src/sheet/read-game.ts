import {
  isGameEnded,
  ok,
  otherSeat,
  type EntryContext,
  type Game,
  type GameFact,
  type ReadEntry,
  type Result,
  type Seat,
} from '@scorebook/games-core';
import type { SheetEntry, SheetGame } from './sheet';

export interface SheetRow extends ReadEntry {
  readonly entry: SheetEntry;
  /** The line of the sheet, from 1, and whose column. A set-up has a line to itself, and keeps the number before. */
  readonly number: number;
  readonly seat: Seat | null;
  /** An earlier entry could not be played, so this one is only kept as written. */
  readonly skipped: boolean;
  /** The game's own state before this entry. */
  readonly before: unknown;
}

export interface ReadEntries {
  readonly opening: readonly GameFact[];
  readonly rows: readonly SheetRow[];
  readonly end: unknown;
  /** The last entries could not be followed, and no position was set up after them. */
  readonly lost: boolean;
}

export function contextOf({ transcriber }: Game, { opener = 0 }: SheetGame, notation?: string): EntryContext {
  return { opener, notation: notation ?? transcriber.notations[0] };
}

export function playThrough(game: Game, state: unknown, facts: readonly GameFact[]): unknown {
  return facts.reduce((earlier, fact) => game.evolve(earlier, fact), state);
}

export function losesTrack({ fault, stands, skipped }: SheetRow): boolean {
  return skipped || (fault !== undefined && !stands);
}

export function endsGame(rows: readonly SheetRow[]): boolean {
  return rows.some(({ facts }) => facts.some(isGameEnded));
}

function asEntry(facts: Result<readonly GameFact[]>): ReadEntry {
  return facts.ok ? { facts: facts.value } : { facts: [], fault: facts.refusal };
}

/** Follows a game up to an entry that cannot be played, and on from the next set-up position. */
export function readEntries(game: Game, from: unknown, sheet: SheetGame): ReadEntries {
  const { transcriber } = game;
  const [first] = sheet.entries;
  const given = transcriber.open(from, first?.type === 'set-up' ? first.position : null);
  const opening = asEntry(given.ok ? given : transcriber.open(from, null)).facts;
  let state = playThrough(game, from, opening);
  const left = transcriber.leftColumn(state);

  const rows: SheetRow[] = [];
  let [lost, number] = [false, 0];
  let previous: Seat | null = null;
  for (const entry of sheet.entries) {
    let row: SheetRow;
    if (entry.type === 'set-up') {
      const facts = rows.length > 0 ? transcriber.setUp(state, entry.position) : given.ok ? ok([]) : given;
      row = { ...asEntry(facts), entry, number, seat: null, skipped: false, before: state };
    } else {
      const context = contextOf(game, sheet, entry.notation);
      const read: ReadEntry = lost ? { facts: [] } : transcriber.read(state, entry.text, context);
      // An entry may first complete the turn before it, so its own last action tells whose it is.
      const actor = read.facts.findLast((fact): fact is GameFact & { seat: Seat } => 'seat' in fact)?.seat;
      const seat: Seat = actor ?? (lost ? otherSeat(previous ?? left) : transcriber.writer(state, context));
      if (previous === null || (seat === left && previous !== seat)) number++;
      previous = seat;
      row = { ...read, entry, number, seat, skipped: lost, before: state };
    }
    rows.push(row);
    state = playThrough(game, state, row.facts);
    lost = losesTrack(row);
  }
  return { opening, rows, end: state, lost };
}
