import { isCancelled, isDecided, resultOfGame, type MatchState, type RecordedGame } from '@scorebook/domain';
import { isPractice, type BySeat, type Seat } from '@scorebook/games-core';
import { keyOf } from './position-key';
import { readerOf } from './readers';

/** How many positions of a game are kept, from its start. */
export const DEPTH = 40;

export const MOVE_SEPARATOR = ',';

/** A finished game's opening. `keys`, `marks` and `moves` have an item for each `Turn`. */
export interface GameEntry {
  /** In its match, from 1. */
  readonly game: number;
  readonly winner: Seat | null;
  readonly keys: readonly number[];
  /** Twice the step, plus the seat. */
  readonly marks: readonly number[];
  readonly moves: string;
}

/** What the explorer keeps of a match. */
export interface MatchEntry {
  readonly kind: string;
  readonly variant: string;
  /** As they were recorded, so one may have been merged or erased since. */
  readonly players: BySeat<string>;
  readonly doubles: boolean;
  readonly playedOn: string;
  readonly games: readonly GameEntry[];
}

/** These are frequent, and none of them ends a match or changes one that is over. */
const IN_PLAY = /^match\.(created|player-ready|colours-drawn|berserked|clock-|takeback-|dice-|rematch-)/;

/** A move changes nothing by itself, since one of the match's own events closes every record. */
export function mayChangeEntry(eventType: string): boolean {
  return eventType.startsWith('match.') && !IN_PLAY.test(eventType);
}

/** Null for a game without a result. A match of one game goes by its own, which an arbiter may have corrected. */
function outcomeOf(state: MatchState, { facts }: RecordedGame): { readonly winner: Seat | null } | null {
  if (state.settings.length === 1 && state.games === 1) return isDecided(state) ? state.result : null;
  const result = resultOfGame(facts);
  return result?.reason === 'double-forfeit' ? null : result;
}

function gameEntries(state: MatchState, games: readonly RecordedGame[]): GameEntry[] {
  const reader = readerOf(state.game.kind);
  return games.flatMap((recorded, index) => {
    const outcome = outcomeOf(state, recorded);
    if (!outcome) return [];
    const [keys, marks, moves]: [number[], number[], string[]] = [[], [], []];
    for (const { position, seat, step, move } of reader.turnsOf(state.settings, recorded.facts)) {
      marks.push(2 * step + seat);
      moves.push(move);
      if (keys.push(keyOf(position)) === DEPTH) break;
    }
    if (!moves.some(Boolean)) return [];
    return [{ game: index + 1, winner: outcome.winner, keys, marks, moves: moves.join(MOVE_SEPARATOR) }];
  });
}

/** Null for a match that is in play, annulled or against the computer, or has no game with both moves and a result. */
export function entryOf(state: MatchState, recorded: readonly RecordedGame[]): MatchEntry | null {
  if (!state.result || isCancelled(state) || isPractice(state) || state.games === 0) return null;
  const games = gameEntries(state, recorded);
  if (games.length === 0) return null;
  const { game, settings, players, partners, playedOn } = state;
  return { kind: game.kind, variant: settings.variant, players, doubles: partners !== null, playedOn, games };
}
