import {
  datesAgree,
  UNKNOWN_DATE,
  type MatchEvent,
  type MatchState,
  type PlayOrder,
  type Ruling,
} from '@scorebook/domain';
import type { BySeat, Game, GameFact, GameSettings } from '@scorebook/games-core';
import { movesRelation } from './similarity';
import {
  resultSeenFrom,
  resultsDiffer,
  turnedResult,
  type ResultBySeat,
  type MatchDescription,
  type StoredGame,
} from './match-description';

/** What a file's game has that the stored one lacks or contradicts. */
export interface Gains {
  readonly contradicts: boolean;
  readonly moves: boolean;
  readonly result: boolean;
  readonly date: boolean;
}

export function gainsOf(game: MatchDescription, stored: StoredGame): Gains {
  const relation = movesRelation(game, stored);
  const contradicts = relation === 'different' || resultsDiffer(game, stored);
  if (stored.playedOnline)
    return { contradicts: contradicts || !stored.result, moves: false, result: false, date: false };
  const [given, known] = [game.playedOn, stored.dateGiven ? stored.playedOn : null];
  const addsScore = (stored.length ?? 1) > 1 && Boolean(game.result?.score) && stored.result?.score === null;
  return {
    contradicts,
    moves: game.moves !== '' && (stored.moves === '' || relation === 'longer' || relation === 'different'),
    result: game.result !== null && (stored.result === null || resultsDiffer(game, stored) || addsScore),
    date:
      given !== null &&
      (known === null ? !stored.playedOn?.startsWith(given) : given.length > known.length && datesAgree(given, known)),
  };
}

export interface RecordedMoves {
  readonly settings: GameSettings;
  readonly games: readonly { readonly facts: readonly GameFact[]; readonly legal: boolean }[];
}

export interface Joining extends Ruling {
  readonly importId: string | null;
  readonly game: MatchDescription;
  readonly stored: StoredGame;
  readonly record: RecordedMoves | null;
  /** The key of the joined tags and comments, where they or the moves change. */
  readonly notes: string | null;
  readonly order: PlayOrder | null;
}

/**
 * Adds to a stored match what the file has and the match lacks. Where the two contradict each other the file wins, so
 * the caller must have asked the user first.
 */
export function joinGame(state: MatchState, joining: Joining): MatchEvent[] {
  const { importId, game, stored, record, notes, actor, note } = joining;
  const gains = gainsOf(game, stored);
  const takesMoves = gains.moves && record !== null && notes !== null;
  const turned = takesMoves && game.players[0] !== stored.players[0];
  const players: BySeat<string> = turned ? [state.players[1], state.players[0]] : state.players;
  const playedOn = gains.date && game.playedOn !== null ? game.playedOn : undefined;
  const takesOrder =
    !state.fixture && !stored.playedOnline && state.notes === null && typeof state.order?.depth !== 'number';
  const order = (takesOrder && joining.order) || undefined;

  const events: MatchEvent[] = [];
  if (takesMoves)
    events.push(
      { type: 'match.record-attached', data: { settings: record.settings, players, playedOn: null, notes } },
      ...record.games.map((data): MatchEvent => ({ type: 'match.game-imported', data })),
    );
  else if (notes !== null) events.push({ type: 'match.notes-added', data: { notes } });
  const result = gains.result ? resultSeenFrom(stored, game) : turned ? stored.result : null;
  if (result) {
    const { winner, score, forfeit, losers } = turned ? turnedResult(result) : result;
    const unrated = (!gains.contradicts && state.unrated) || undefined;
    const given = playedOn ?? (state.dateGiven ? state.playedOn : undefined);
    const ownMatch = players.includes(actor.id);
    events.push({
      type: 'match.result-entered',
      data: {
        winner,
        score: forfeit ? null : score,
        forfeit: forfeit || undefined,
        losers: losers?.map((seat) => players[seat]),
        unrated,
        playedOn: given,
        note,
        ownMatch,
      },
    });
  }
  if ((playedOn && !result) || order)
    events.push({ type: 'match.dated', data: { playedOn: playedOn ?? state.playedOn, order } });
  return events.length > 0 && importId
    ? [{ type: 'match.import-applied', data: { import: importId } }, ...events]
    : events;
}

export interface BareResult extends Ruling {
  readonly game: Game;
  readonly settings: GameSettings;
  readonly players: BySeat<string>;
  readonly result: ResultBySeat;
  /** Null records the date as unknown. When it is left out, the match is dated on the day of its entry. */
  readonly playedOn?: string | null;
  readonly order?: PlayOrder;
}

/** A match outside any tournament, of which only the result is known. */
export function recordBareResult({
  game,
  settings,
  players,
  result,
  playedOn,
  order,
  actor,
  note,
}: BareResult): MatchEvent[] {
  const { kind, rulesVersion } = game;
  const { winner, score, forfeit, losers } = result;
  const terms = { origin: 'result-only', oneDevice: false, challenger: null, fixture: null, commitment: null } as const;
  return [
    { type: 'match.created', data: { kind, rulesVersion, settings, players, ...terms } },
    {
      type: 'match.result-entered',
      data: {
        winner,
        score,
        note,
        ownMatch: players.includes(actor.id),
        forfeit: forfeit || undefined,
        losers: losers?.map((seat) => players[seat]),
        playedOn: playedOn === null ? UNKNOWN_DATE : playedOn,
        order,
      },
    },
  ];
}
