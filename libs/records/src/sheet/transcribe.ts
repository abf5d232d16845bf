import {
  factEvent,
  isCancelled,
  isForfeit,
  seatOf,
  type MatchEvent,
  type MatchState,
  type Ruling,
  type Score,
} from '@scorebook/domain';
import { isGameEnded, ok, type Outcome, type Result } from '@scorebook/games-core';
import { factsOf, readSheet, type ReadSheetGame, type SheetTerms } from './read-sheet';
import { refuseSheet } from './refusals';
import type { Sheet } from './sheet';

export function checkTakesSheet(state: MatchState): Result<MatchState> {
  if (!state.fixture && !['result-only', 'transcribed'].includes(state.origin))
    return refuseSheet('sheet-needs-fixture');
  if (isCancelled(state) || isForfeit(state)) return refuseSheet('sheet-for-unplayed-match');
  const decidedOnline = state.origin === 'online' && state.result !== null;
  return decidedOnline || (state.begun && !state.sheet) ? refuseSheet('sheet-for-recorded-match') : ok(state);
}

/** The games as they would be recorded. A last game that was opened and left blank is not among them. */
export function readWholeSheet(terms: SheetTerms, sheet: Sheet): Result<ReadSheetGame[]> {
  const written = sheet.games.findLastIndex(({ entries, result }) => entries.length > 0 || result !== undefined);
  const read = readSheet(terms, { games: sheet.games.slice(0, written + 1) });
  if (!read.ok) return read;
  if (!read.value.some(({ rows }) => rows.some(({ entry }) => entry.type === 'move')))
    return refuseSheet('sheet-empty');
  for (const [index, each] of read.value.slice(0, -1).entries()) {
    if (!factsOf(each).some(isGameEnded)) return refuseSheet('sheet-game-unfinished', { game: index + 1 });
    if (terms.game.outcome(each.after)) return refuseSheet('sheet-game-after-end', { game: index + 2 });
  }
  return read;
}

export function resultOfSheet(
  { game }: SheetTerms,
  games: readonly ReadSheetGame[],
): Result<Outcome & { score: Score }> {
  const play = games.at(-1)?.after;
  const outcome = play === undefined ? null : game.outcome(play);
  return outcome ? ok({ ...outcome, score: game.score(play) }) : refuseSheet('sheet-without-result');
}

function gameEvents(kind: string, { opening, rows, closing }: ReadSheetGame): MatchEvent[] {
  const events = (facts: typeof opening): MatchEvent[] => facts.map((fact) => factEvent(kind, fact));
  const entries = rows.flatMap(({ facts, fault, stands = false, seat }): MatchEvent[] => {
    if (!fault) return events(facts);
    return [{ type: 'match.entry-flagged', data: { seat, code: fault.code, stands } }, ...events(facts)];
  });
  return [...events(opening), ...entries, ...events(closing)];
}

/** Gives a match that has a result its moves, one event for each. `notes` is the key of what was written. */
export function transcribe(
  state: MatchState,
  games: readonly ReadSheetGame[],
  { actor, note, notes }: Ruling & { readonly notes: string },
): Result<MatchEvent[]> {
  if (state.sheet && note === null) return refuseSheet('sheet-reason-needed');
  const ownMatch = seatOf(state, actor.id) !== undefined;
  return ok([
    { type: 'match.sheet-transcribed', data: { movesAndDice: 'reported', notes, note, ownMatch } },
    ...games.flatMap((each) => gameEvents(state.game.kind, each)),
    { type: 'match.sheet-closed', data: {} },
  ]);
}

/** Takes back a sheet that belongs to another game. The result stays. */
export function withdrawSheet(state: MatchState, note: string | null): Result<MatchEvent[]> {
  return state.sheet ? ok([{ type: 'match.sheet-withdrawn', data: { note } }]) : refuseSheet('sheet-not-saved');
}
