import {
  boardsOf,
  defaultOf,
  entryOf,
  hasLeft,
  settle,
  traitsOf,
  unlessLaterBegun,
  type Award,
  type Dependents,
  type Noted,
  type TournamentDecision,
  type TournamentEvent,
} from '@scorebook/domain';
import type { Penalty } from '@scorebook/formats-core';
import { ok, type Result } from '@scorebook/games-core';
import type { TeamFixture } from './line-ups';
import { refuse } from './refusals';
import { squadOf } from './squads';

/** Awards a board or the whole match. No game is touched, so what was played stays rated. */
export function giveAward(
  decision: TournamentDecision,
  fixture: TeamFixture,
  { board, losers, note }: Award,
  policy: Dependents['policy'],
): Result<TournamentEvent[]> {
  if (losers.some((team) => !fixture.seated.includes(team))) return refuse('team-not-in-match');
  if (defaultOf(fixture)) return refuse('match-awarded');
  if (board === null && losers.length === 0) return refuse('award-needs-loser');
  if (board !== null && boardsOf(decision.state, fixture)[board - 1]?.status !== 'done')
    return refuse('board-without-result', { board });
  const award = { board, losers: fixture.seated.filter((team) => losers.includes(team)), note };
  return ok(settle(decision.award(fixture, award), { policy }));
}

/** Takes back the match's latest award. */
export function undoAward(
  decision: TournamentDecision,
  fixture: TeamFixture,
  { note }: Noted,
  policy: Dependents['policy'],
): Result<TournamentEvent[]> {
  const latest = fixture.team.awards.at(-1);
  if (!latest) return refuse('no-award');
  if (latest.withdrawal && latest.losers.some((team) => hasLeft(decision.state, team))) return refuse('team-has-left');
  decision.record({ type: 'tournament.award-undone', data: { fixture: fixture.id, note } });
  return unlessLaterBegun(settle(decision, { policy }));
}

export function givePenalty(
  decision: TournamentDecision,
  team: string,
  penalty: Penalty & Noted,
): Result<TournamentEvent[]> {
  const squad = squadOf(decision.state, team);
  if (!squad.ok) return squad;
  if (traitsOf(decision.state).bracket) return refuse('penalty-without-table');
  if (penalty.matchTenths + penalty.gameTenths === 0) return refuse('penalty-of-nothing');
  return ok(settle(decision.record({ type: 'tournament.penalty-given', data: { player: team, ...penalty } })));
}

/** `number` counts the team's penalties from 1. */
export function undoPenalty(
  decision: TournamentDecision,
  team: string,
  number: number,
  { note }: Noted,
): Result<TournamentEvent[]> {
  const penalty = entryOf(decision.state, team)?.penalties?.[number - 1];
  if (!penalty) return refuse('penalty-not-found');
  if (penalty.withdrawn) return ok([]);
  return ok(settle(decision.record({ type: 'tournament.penalty-undone', data: { player: team, number, note } })));
}
