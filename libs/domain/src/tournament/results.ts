import { ok, otherSeat, refuser, SEATS, type Result } from '@scorebook/games-core';
import { drawLot } from '@scorebook/ledger';
import { isTooLongAgo } from '../match/days';
import type { Score } from '../match/events';
import { fromPoints, turnedRound } from '../match/points';
import { isForfeit, type Ruling, type TableResult } from '../match/rule';
import { pliesOf, scoreOf, winnerOf, type MatchState } from '../match/state';
import type { English } from '../messages';
import { refuse } from '../refusals';
import { matchPlayersOf, personsOf, sideOf } from './entrants';
import type { FixtureResult, TournamentEvent } from './events';
import type { TournamentDecision } from './decision';
import { awaitsPlayOff, keepsBracket, keepsNextStage, type Dependents } from './dependents';
import { lotOfMatch } from './lots';
import { undercutsReEntry } from './re-entered';
import { settle } from './settle';
import { formatOf, lastRoundOf, stageIndexOf, traitsAt, traitsOf } from './stages';
import {
  countedResult,
  entryOf,
  fixturesOfRound,
  type FixtureState,
  type SeatedFixture,
  type TournamentState,
} from './state';
import { matchAbove } from './team-matches';

const refuseAward = refuser<English, 'award'>('award', {
  'award-with-result': 'rule',
  'award-in-bracket': 'rule',
});

export type ReportedResult = Omit<FixtureResult, 'fixture' | 'ratingOnly' | 'advances' | 'lot' | 'nextLot' | 'kept'>;

/** `revision` is the one that the arbiter was looking at. */
export function checkRevision(fixture: FixtureState, revision: number | undefined): Result<FixtureState> {
  return revision === undefined || revision === fixture.revision ? ok(fixture) : refuse('board-changed');
}

export interface ResultRequest {
  readonly winner: string | null;
  readonly losers?: readonly string[];
  readonly forfeit?: boolean;
  /** In points, and in the order of the fixture's players. */
  readonly score?: Score;
  readonly reversed?: boolean;
  readonly playedOn?: string;
}

/** A result that was given for a fixture, in the terms of its match. */
export function tableResultOf(
  state: TournamentState,
  { seated }: SeatedFixture,
  match: MatchState,
  request: ResultRequest,
): Result<Omit<TableResult, keyof Ruling>> {
  const { winner, forfeit = false, reversed, playedOn } = request;
  if (winner !== null && !seated.includes(winner)) return refuse('winner-not-in-fixture');
  const losers = [seated[0], seated[1]].filter((player) => request.losers?.includes(player));
  if (losers.length < new Set(request.losers).size) return refuse('winner-not-in-fixture');
  if (losers.length > 0 && (winner !== null || forfeit || request.score)) return refuseAward('award-with-result');
  if (playedOn && isTooLongAgo(playedOn)) return refuse('played-too-long-ago', { day: playedOn });
  const score = request.score ? fromPoints(match.game, request.score) : ok(null);
  if (!score.ok) return score;
  const [first, second] = matchPlayersOf(state, seated);
  const turned = reversed !== undefined && match.game.hasColours ? reversed : match.players[0] !== first;
  const sides = turned ? [seated[1], seated[0]] : seated;
  return ok({
    players: turned ? [second, first] : [first, second],
    forfeit,
    ...(losers.length > 0 && { losers: losers.map((loser) => personsOf(state, loser)[0]) }),
    playedOn,
    winner: SEATS.find((seat) => sides[seat] === winner) ?? null,
    score: score.value && turned ? turnedRound(score.value) : score.value,
  });
}

/** The result that a fixture's match has come to, in the terms of the fixture. */
export function resultOfMatch(
  state: TournamentState,
  { seated }: SeatedFixture,
  match: MatchState,
  source: FixtureResult['source'],
): ReportedResult {
  const [winner, score, { ruling }] = [winnerOf(match), scoreOf(match), match];
  // The players may have sat the other way round, or a file may list them so.
  const turned = match.players[0] !== matchPlayersOf(state, seated)[0];
  const berserk = SEATS.filter((seat) => match.berserk[turned ? otherSeat(seat) : seat]).map((seat) => seated[seat]);
  return {
    type: !isForfeit(match) ? 'played' : winner === null ? 'double-forfeit' : 'forfeit',
    winner: winner && sideOf(state, seated, winner),
    losers: ruling?.losers?.map((loser) => sideOf(state, seated, loser)),
    score: isForfeit(match) ? null : score && turned ? turnedRound(score) : score,
    source,
    note: ruling?.note ?? null,
    ownResult: ruling?.ownMatch ?? false,
    playedOn: ruling?.playedOn,
    unrated: ruling?.unrated,
    ...(traitsOf(state).continuous && match.origin === 'online' && { plies: pliesOf(match) }),
    ...(berserk.length > 0 && { berserk }),
    ...(turned && match.game.hasColours && { reversed: true }),
  };
}

export function lengthOf(state: TournamentState, fixture: FixtureState): number {
  const [{ lengths, rules, stages }, { section, round, length }, stage] = [
    state,
    matchAbove(state, fixture),
    stageIndexOf(fixture),
  ];
  const own = length ?? formatOf(state, stage).lengthIn?.(section, rules);
  // A match outside the main draw is as long as the last round of its stage.
  const like = section === 'main' ? round : stages[stage + 1] ? lastRoundOf(state, stage) : Infinity;
  return own ?? lengths[like - 1] ?? lengths.at(-1) ?? 1;
}

/** FIDE: an error that is reported after the end of the next round is corrected for the rating report alone. */
function isTooLateToCount(state: TournamentState, fixture: FixtureState): boolean {
  const { section, round, results } = fixture;
  if (state.rules.corrections !== 'fide' || !traitsAt(state, fixture).byRounds) return false;
  if (section !== 'main' || results.length === 0) return false;
  return (
    state.published > round + 1 ||
    (state.published > round && fixturesOfRound(state, round + 1).every(({ status }) => status === 'done'))
  );
}

export function advancing(
  decision: TournamentDecision,
  { id, seated }: Pick<SeatedFixture, 'id' | 'seated'>,
): Pick<FixtureResult, 'advances' | 'lot' | 'nextLot'> {
  const { rules, players } = decision.state;
  const revealed = rules.drawRule === 'lot' && decision.lot(lotOfMatch({ id, seated }));
  if (revealed) return { advances: drawLot(revealed.lot, seated)[0], ...revealed };
  return { advances: rules.drawRule === 'second-player' ? seated[1] : players.find((each) => seated.includes(each)) };
}

/** Whoever forfeits the current round, where rounds are paired, is not paired again until confirmed present. */
export function noteNoShows(
  decision: TournamentDecision,
  fixture: SeatedFixture,
  result: FixtureResult | undefined,
): void {
  if (
    !traitsAt(decision.state, fixture).paired ||
    fixture.section !== 'main' ||
    fixture.round !== decision.state.published
  )
    return;
  for (const player of fixture.seated) {
    const missed = (of?: FixtureResult): boolean => of !== undefined && of.type !== 'played' && of.winner !== player;
    const [from, status] = missed(result) ? (['active', 'absent'] as const) : (['absent', 'active'] as const);
    if (missed(result) !== missed(countedResult(fixture)) && entryOf(decision.state, player)?.status === from) {
      decision.record({ type: 'tournament.entry-changed', data: { player, status, note: null } });
    }
  }
}

/** Records a result that the fixture's match has accepted, and moves the tournament on. */
export function recordResult(
  decision: TournamentDecision,
  fixture: SeatedFixture,
  reported: ReportedResult,
  dependents: Dependents,
): Result<TournamentEvent[]> {
  const { state } = decision;
  if (undercutsReEntry(state, fixture, reported)) return refuse('entered-again');
  const needsWinner =
    fixture.section !== 'board' &&
    (traitsAt(state, fixture).bracket || fixture.section === 'play-off') &&
    reported.type === 'played' &&
    reported.winner === null;
  if (needsWinner && reported.losers) return refuseAward('award-in-bracket');
  if (needsWinner && state.rules.drawRule === 'replay') {
    const undoable =
      fixture.status === 'open' && ['table', 'players'].includes(reported.source) && reported.note === null;
    const drawn: TournamentEvent = {
      type: 'tournament.match-drawn',
      data: { fixture: fixture.id, match: fixture.match, undoable },
    };
    if (keepsBracket(state, fixture, [], dependents) || keepsNextStage(decision, fixture, drawn, dependents))
      return refuse('later-matches-begun');
    return ok(
      settle(decision.record(drawn).open(fixture, [fixture.seated[1], fixture.seated[0]]), { redrawing: fixture }),
    );
  }
  const result: FixtureResult = {
    ...reported,
    fixture: fixture.id,
    ...(needsWinner && advancing(decision, fixture)),
    ...(isTooLateToCount(state, fixture) && { ratingOnly: true }),
  };
  const recorded: TournamentEvent = { type: 'tournament.result-recorded', data: result };
  const kept =
    keepsBracket(state, fixture, [...fixture.results, result], dependents) ||
    (!result.ratingOnly && keepsNextStage(decision, fixture, recorded, dependents));
  if (kept && awaitsPlayOff(state, fixture)) return refuse('play-off-first');
  decision.record(kept ? { ...recorded, data: { ...result, kept } } : recorded);
  noteNoShows(decision, fixture, result);
  return ok(
    settle(decision, { redrawing: kept || result.ratingOnly ? undefined : fixture, policy: dependents.policy }),
  );
}

export interface FixtureChange {
  readonly adjourned?: boolean;
  readonly score?: Score | null;
  readonly deadline?: string;
}

/** An adjourned game pairs as a draw, and keeps the tournament from finishing. */
export function changeFixture(
  state: TournamentState,
  seated: SeatedFixture,
  { adjourned, score = null, deadline }: FixtureChange,
): Result<TournamentEvent[]> {
  const { id: fixture, status } = seated;
  if (status !== 'open') return refuse('fixture-has-result');
  if (deadline !== undefined && !traitsAt(state, seated).anyOrder) return refuse('not-in-this-format');
  const events: TournamentEvent[] =
    deadline === undefined ? [] : [{ type: 'tournament.deadline-set', data: { fixture, deadline } }];
  return ok(
    adjourned === undefined
      ? events
      : [...events, { type: 'tournament.fixture-adjourned', data: { fixture, adjourned, score } }],
  );
}
