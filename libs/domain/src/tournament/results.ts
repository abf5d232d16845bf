import { ok, refuser, SEATS, type Result } from '@scorebook/games-core';
import { drawLot } from '@scorebook/ledger';
import { isTooLongAgo } from '../match/days';
import type { Score } from '../match/events';
import { fromPoints, turnedRound } from '../match/points';
import type { Ruling, TableResult } from '../match/rule';
import type { MatchState } from '../match/state';
import type { English } from '../messages';
import { refuse } from '../refusals';
import type { TournamentDecision } from './decision';
import type { FixtureResult, TournamentEvent } from './events';
import { sentBy } from './evolve-fixture';
import { isBracket, isPaired } from './rules';
import { settle } from './settle';
import {
  countedResult,
  dependentsFinder,
  entryOf,
  fixturesOfRound,
  type FixtureState,
  type SeatedFixture,
  type TournamentState,
} from './state';

const refuseAward = refuser<English, 'award'>('award', {
  'award-with-result': 'rule',
  'award-in-bracket': 'rule',
});

export interface Dependents {
  /** What a new winner does to later matches, if any has been begun or decided. Otherwise they are simply redrawn. */
  readonly policy: 'keep' | 'void';
  /** The ids of the matches in which play has begun online. */
  readonly begun: ReadonlySet<string>;
}

export type ReportedResult = Omit<FixtureResult, 'fixture' | 'ratingOnly' | 'advances' | 'lot' | 'kept'>;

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
  const turned = reversed !== undefined && match.game.hasColours ? reversed : match.players[0] !== seated[0];
  const players = turned ? ([seated[1], seated[0]] as const) : seated;
  return ok({
    players,
    forfeit,
    ...(losers.length > 0 && { losers }),
    playedOn,
    winner: SEATS.find((seat) => players[seat] === winner) ?? null,
    score: score.value && turned ? turnedRound(score.value) : score.value,
  });
}

export function hasBegun({ results, adjourned, drawn, match }: FixtureState, begun: ReadonlySet<string>): boolean {
  return (
    results.some(({ source }) => source !== 'withdrawal') ||
    adjourned !== null ||
    drawn.length > 0 ||
    begun.has(match ?? '')
  );
}

/** A player's report of a result shows that the match was played, though it decides nothing yet. */
export function showsPlay(fixture: FixtureState, begun: ReadonlySet<string>): boolean {
  return hasBegun(fixture, begun) || fixture.reports.length > 0;
}

/** The later fixtures that a change to this result would undo, for the arbiter to keep or void. */
export function begunDependents(state: TournamentState, fixture: string, begun: ReadonlySet<string>): FixtureState[] {
  return dependentsFinder(state)(fixture).filter((later) => hasBegun(later, begun));
}

/** Whether later matches have other players than this result gives, as they do after a correction that kept them. */
export function contradictsDraw(fixture: FixtureState): boolean {
  const { winner, loser } = sentBy(fixture);
  return fixture.sent !== null && (fixture.sent.winner !== winner || fixture.sent.loser !== loser);
}

export function keepsDependents(
  state: TournamentState,
  fixture: FixtureState,
  results: FixtureState['results'],
  { policy, begun }: Dependents,
): boolean {
  const reroutes = contradictsDraw({ ...fixture, results });
  return reroutes && policy === 'keep' && begunDependents(state, fixture.id, begun).length > 0;
}

/** FIDE: an error that is reported after the end of the next round is corrected for the rating report alone. */
function isTooLateToCount(state: TournamentState, { section, round, results }: FixtureState): boolean {
  if (
    state.rules.corrections !== 'fide' ||
    isBracket(state) ||
    state.rules.league ||
    section !== 'main' ||
    results.length === 0
  )
    return false;
  return (
    state.published > round + 1 ||
    (state.published > round && fixturesOfRound(state, round + 1).every(({ status }) => status === 'done'))
  );
}

function advancing(
  { state, seed }: TournamentDecision,
  { seated }: SeatedFixture,
): Pick<FixtureResult, 'advances' | 'lot'> {
  const { drawRule } = state.rules;
  if (drawRule === 'lot') return { advances: drawLot(seed, seated)[0], lot: seed };
  return {
    advances: drawRule === 'second-player' ? seated[1] : state.players.find((player) => seated.includes(player)),
  };
}

/** Whoever forfeits the current round of a Swiss is not paired again until confirmed present. */
export function noteNoShows(
  decision: TournamentDecision,
  fixture: SeatedFixture,
  result: FixtureResult | undefined,
): void {
  if (!isPaired(decision.state) || fixture.section !== 'main' || fixture.round !== decision.state.published) return;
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
  const needsWinner =
    (isBracket(state) || fixture.section === 'play-off') && reported.type === 'played' && reported.winner === null;
  if (needsWinner && reported.losers) return refuseAward('award-in-bracket');
  if (needsWinner && state.rules.drawRule === 'replay') {
    if (keepsDependents(state, fixture, [], dependents)) return refuse('later-matches-begun');
    const undoable =
      fixture.status === 'open' && ['table', 'players'].includes(reported.source) && reported.note === null;
    decision.record({ type: 'tournament.match-drawn', data: { fixture: fixture.id, match: fixture.match, undoable } });
    return ok(settle(decision.open(fixture, [fixture.seated[1], fixture.seated[0]])));
  }
  const result: FixtureResult = {
    ...reported,
    fixture: fixture.id,
    ...(needsWinner && advancing(decision, fixture)),
    ...(isTooLateToCount(state, fixture) && { ratingOnly: true }),
  };
  const kept = keepsDependents(state, fixture, [...fixture.results, result], dependents);
  decision.record({ type: 'tournament.result-recorded', data: { ...result, ...(kept && { kept }) } });
  noteNoShows(decision, fixture, result);
  return ok(settle(decision));
}

export interface FixtureChange {
  readonly adjourned?: boolean;
  readonly score?: Score | null;
  readonly deadline?: string;
}

/** An adjourned game pairs as a draw, and keeps the tournament from finishing. */
export function changeFixture(
  state: TournamentState,
  { id: fixture, status }: SeatedFixture,
  { adjourned, score = null, deadline }: FixtureChange,
): Result<TournamentEvent[]> {
  if (status !== 'open') return refuse('fixture-has-result');
  if (deadline !== undefined && !state.rules.league) return refuse('not-in-this-format');
  const events: TournamentEvent[] =
    deadline === undefined ? [] : [{ type: 'tournament.deadline-set', data: { fixture, deadline } }];
  return ok(
    adjourned === undefined
      ? events
      : [...events, { type: 'tournament.fixture-adjourned', data: { fixture, adjourned, score } }],
  );
}
