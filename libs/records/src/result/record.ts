import {
  enterResult,
  fromPoints,
  isCancelled,
  isFutureDay,
  isSharedEvent,
  isTooLongAgo,
  refuse,
  refuseRuling,
  SYSTEM,
  type Actor,
  type ChosenGame,
  type HandResult,
  type MatchEvent,
  type MatchState,
  type PlayOrder,
  type Ruling,
  type Score,
} from '@scorebook/domain';
import { ok, SEATS, type BySeat, type Game, type Result, type Seat } from '@scorebook/games-core';
import { recordBareResult } from '../import/join';
import { refuseResult } from './refusals';

/** As people give it: the winner by id, and the score in points. */
export interface StatedOutcome {
  readonly players: BySeat<string>;
  readonly winner: string | null;
  readonly score?: Score | null;
  readonly playedOn?: string;
}

function seatedOutcome(game: Game, stated: StatedOutcome): Result<Pick<HandResult, 'winner' | 'score'>> {
  const { players, playedOn } = stated;
  if (players[0] === players[1]) return refuse('same-player-twice');
  if (playedOn && isTooLongAgo(playedOn)) return refuse('played-too-long-ago', { day: playedOn });
  const winner = stated.winner === null ? null : SEATS.find((seat) => players[seat] === stated.winner);
  if (winner === undefined) return refuseResult('winner-not-a-player');
  const score = stated.score ? fromPoints(game, stated.score) : ok(null);
  return score.ok ? ok({ winner, score: score.value }) : score;
}

export function readHandResult(
  { game, settings }: ChosenGame,
  stated: StatedOutcome,
  { at, day }: { readonly at: string; readonly day: string },
): Result<HandResult> {
  const { players, playedOn = day } = stated;
  const outcome = seatedOutcome(game, stated);
  if (!outcome.ok) return outcome;
  if (isFutureDay(playedOn, at)) return refuse('played-in-future', { day: playedOn });
  const refusal = game.checkResult(settings, outcome.value.winner, outcome.value.score);
  return refusal ? { ok: false, refusal } : ok({ players, length: settings.length, ...outcome.value, playedOn });
}

/** A new match whose result counts at once. */
export function recordByHand({ game, settings }: ChosenGame, given: HandResult, actor: Actor): MatchEvent[] {
  const { players, winner, score, playedOn, order } = given;
  const result = { winner, score, forfeit: false };
  return recordBareResult({ game, settings, players, result, playedOn, order, actor, note: null }).map((event) =>
    isSharedEvent(event) && event.type === 'match.result-entered'
      ? { ...event, data: { ...event.data, byHand: true } }
      : event,
  );
}

/**
 * A new match that has only a player's report, and counts nowhere until that is confirmed. `seat` is the reporter's.
 */
export function reportByHand(chosen: ChosenGame, given: HandResult, seat: Seat): MatchEvent[] {
  const created = recordByHand(chosen, given, SYSTEM).filter(({ type }) => type === 'match.created');
  return [...created, { type: 'match.result-reported', data: { ...given, seat } }];
}

/**
 * Undoing an import must not take away a result that was also typed in. Gives the events of a new match that keeps that
 * result, or null if none is needed.
 */
export function outlastingResult(before: MatchState, events: readonly MatchEvent[]): MatchEvent[] | null {
  const { game, settings, claim } = before;
  if (!claim?.counts || isCancelled(before)) return null;
  const removed = events.some(
    (event) => isSharedEvent(event) && event.type === 'match.voided' && event.data.cause === 'undo',
  );
  const plain = removed && game.settings({ variant: settings.variant, length: claim.length });
  return plain && plain.ok ? recordByHand({ game, settings: plain.value }, claim, SYSTEM) : null;
}

export interface HandCorrection extends StatedOutcome, Ruling {
  /** The match's version as the arbiter saw it. */
  readonly version?: number;
  readonly order?: PlayOrder;
}

/** Corrects the winner, score, day or colours of a match outside any tournament. */
export function correctByHand(state: MatchState, correction: HandCorrection, now: string): Result<MatchEvent[]> {
  const { actor, note, players, playedOn, order, version = Infinity } = correction;
  if (state.fixture || state.origin === 'online' || isCancelled(state)) return refuseResult('not-a-recorded-result');
  if (!players.every((player) => state.players.includes(player))) return refuseResult('other-players');
  if (version < state.resultVersion) return refuseRuling('ruling-overtaken');
  const outcome = seatedOutcome(state.game, correction);
  if (!outcome.ok) return outcome;
  return enterResult(state, { actor, note, players, ...outcome.value, forfeit: false, playedOn, order }, now);
}
