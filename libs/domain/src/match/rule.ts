import { ok, otherSeat, type BySeat, type Game, type ReadMatch, type Result, type Seat } from '@scorebook/games-core';
import type { Actor } from '../member/actor';
import { refuse } from '../refusals';
import { isFutureDay } from './days';
import type { MatchEvent, Score } from './events';
import { UNKNOWN_DATE, type PlayOrder } from './play-date';
import { turnedRound } from './points';
import { seatOf, winnerOf, type MatchState } from './state';

export interface Ruling {
  readonly actor: Actor;
  /** The key of the reason that was given, if any. */
  readonly note: string | null;
}

export interface TableResult extends Ruling {
  /** In the order that they sat, which `winner` and `score` go by. */
  readonly players: BySeat<string>;
  readonly winner: Seat | null;
  readonly score: Score | null;
  readonly forfeit: boolean;
  readonly losers?: readonly string[];
  /** As YYYY-MM-DD. Without it, a first result is dated today and a correction keeps its day. */
  readonly playedOn?: string;
  readonly order?: PlayOrder;
}

/** A match read from a file, with its names turned into ids. */
export interface FileRecord {
  readonly game: Game;
  readonly read: ReadMatch;
  readonly players: BySeat<string>;
  readonly notes: string;
  readonly order?: PlayOrder;
}

function playedOnline({ origin, begun, result }: MatchState): boolean {
  return origin === 'online' && (begun || result !== null);
}

function sameScore(first: Score | null, second: Score | null): boolean {
  return first?.[0] === second?.[0] && first?.[1] === second?.[1];
}

export function isForfeit({ result }: MatchState): boolean {
  return result?.reason === 'forfeit' || result?.reason === 'double-forfeit';
}

export function checkMayRule(state: MatchState, actor: Actor): Result<{ ownMatch: boolean }> {
  const ownMatch = seatOf(state, actor.id) !== undefined;
  return ownMatch && playedOnline(state) ? refuse('ruling-on-own-match') : ok({ ownMatch });
}

/** A result from the table, or a correction. Saying again what is recorded changes nothing. */
export function enterResult(
  state: MatchState,
  { actor, note, players, winner, score, forfeit, losers, playedOn, order }: TableResult,
  now: string,
): Result<MatchEvent[]> {
  const may = checkMayRule(state, actor);
  if (!may.ok) return may;
  const reseated = players[0] !== state.players[0];
  // A sheet names no players, so its moves go with the seats.
  if (reseated && state.begun && !state.sheet) return refuse('colours-on-record');
  if (forfeit && score) return refuse('forfeit-with-score');
  if (playedOn && isFutureDay(playedOn, now)) return refuse('played-in-future', { day: playedOn });
  const refusal = forfeit || losers ? null : state.game.checkResult(state.settings, winner, score);
  if (refusal) return { ok: false, refusal };

  const { result } = state;
  const sameLosers = String(losers) === String(state.ruling?.losers);
  const sameOutcome =
    result !== null && sameLosers && !reseated && result.winner === winner && isForfeit(state) === forfeit;
  const keepsScore = sameOutcome && (score === null || sameScore(score, result.score));
  const keepsDay = playedOn === undefined || playedOn === state.playedOn;
  if (keepsScore && keepsDay) return ok([]);
  const dayWasAssumed =
    (state.origin === 'result-only' || state.sheet !== null) && state.ruling?.playedOn === undefined;
  const onlyAdds = sameOutcome && (keepsScore || result.score === null) && (keepsDay || dayWasAssumed);
  if (note === null && (result ? !onlyAdds : state.begun)) return refuse('reason-needed');
  return ok([
    {
      type: 'match.result-entered',
      data: {
        winner,
        score: keepsScore ? result.score : score,
        note,
        ...may.value,
        ...(forfeit && { forfeit }),
        ...(losers && { losers }),
        ...(reseated && { players }),
        ...(order && { order }),
        playedOn: playedOn ?? (result && state.ruling?.playedOn ? state.playedOn : undefined),
        ...(sameOutcome && state.unrated && { unrated: true }),
      },
    },
  ]);
}

function recordEvents({ read, players, notes, order }: FileRecord, playedOn: string | null): MatchEvent[] {
  return [
    { type: 'match.record-attached', data: { settings: read.settings, players, playedOn, order, notes } },
    ...read.games.map(({ facts, findings }): MatchEvent => ({
      type: 'match.game-imported',
      data: { facts, legal: findings.every(({ severity }) => severity !== 'error') },
    })),
  ];
}

export function finalScore({ game, read }: Pick<FileRecord, 'game' | 'read'>): Score {
  const facts = read.games.flatMap((each) => each.facts);
  return game.score(facts.reduce((play, fact) => game.evolve(play, fact), game.start(read.settings)));
}

export function importMatch(record: FileRecord): MatchEvent[] {
  const { game, read, players } = record;
  const outcome = read.outcome ?? { winner: null, reason: 'unfinished' };
  return [
    {
      type: 'match.created',
      data: {
        kind: game.kind,
        rulesVersion: game.rulesVersion,
        settings: read.settings,
        players,
        origin: 'imported',
        oneDevice: false,
        challenger: null,
        fixture: null,
        commitment: null,
      },
    },
    ...recordEvents(record, read.playedOn ?? UNKNOWN_DATE),
    { type: 'match.finished', data: { ...outcome, score: finalScore(record) } },
  ];
}

/** Gives a tournament's match the moves from a file. A file that breaks off leaves an entered result standing. */
export function attachRecord(
  state: MatchState,
  record: FileRecord,
  { actor, note }: Ruling,
  now: string,
): Result<MatchEvent[]> {
  const { game, read, players } = record;
  const may = checkMayRule(state, actor);
  if (!may.ok) return may;
  if (playedOnline(state) && state.result && !state.ruling) return refuse('already-played-online');
  if (game.kind !== state.game.kind)
    return refuse('file-of-other-game', { found: game.kind, expected: state.game.kind });
  if (read.settings.variant !== state.settings.variant)
    return refuse('file-of-other-game', { found: read.settings.variant, expected: state.settings.variant });
  if (read.settings.length !== state.settings.length)
    return refuse('file-of-other-length', { found: read.settings.length, expected: state.settings.length });

  const recorded = state.result;
  const turned = players[0] !== state.players[0];
  let result: Pick<TableResult, 'winner' | 'score' | 'losers'> & { forfeit?: true };
  const losers = state.ruling?.losers;
  if (losers) {
    result = { winner: null, score: null, losers };
  } else if (read.outcome?.reason === 'forfeit') {
    result = { winner: read.outcome.winner, score: null, forfeit: true };
  } else if (read.outcome && read.outcome.reason !== 'double-forfeit') {
    result = { winner: read.outcome.winner, score: finalScore(record) };
  } else if (recorded && !isForfeit(state)) {
    const { winner, score } = recorded;
    result = turned
      ? { winner: winner === null ? null : otherSeat(winner), score: score && turnedRound(score) }
      : { winner, score };
  } else {
    return refuse('file-without-result');
  }

  const newWinner = result.winner === null ? null : players[result.winner];
  const differs = newWinner !== winnerOf(state) || isForfeit(state) !== Boolean(result.forfeit);
  const overrules = state.begun || (recorded !== null && differs);
  if (overrules && note === null) return refuse('reason-needed');
  // A date in the future is a slip, and would keep the match at the top of every list.
  const playedOn = read.playedOn !== null && read.playedOn <= now ? read.playedOn : null;
  return ok([
    ...recordEvents(record, playedOn),
    { type: 'match.result-entered', data: { ...result, note, ...may.value } },
  ]);
}
