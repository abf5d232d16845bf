import type { TournamentDecision } from './decision';
import { keepsBracket, type Dependents } from './dependents';
import type { FixtureResult } from './events';
import { advancing } from './results';
import { traitsAt } from './stages';
import { countedResult, findFixture, type FixtureState } from './state';
import { aheadOnBoards, matchAbove, teamResultOf } from './team-matches';

function withAdvancing(decision: TournamentDecision, fixture: FixtureState, result: FixtureResult): FixtureResult {
  const [{ state }, [first, second]] = [decision, fixture.seated ?? []];
  if (!first || !second || !traitsAt(state, fixture).bracket || result.type !== 'played' || result.winner)
    return result;
  if (state.rules.drawRule === 'board-count')
    return { ...result, advances: aheadOnBoards(result) === 0 ? first : second };
  return { ...result, ...advancing(decision, { id: fixture.id, seated: [first, second] }) };
}

function essenceOf(result: FixtureResult | null | undefined): string {
  return JSON.stringify(result ? [result.type, result.winner, result.boards, result.source, result.reversed] : null);
}

/** Scores the team matches that the decision's events have touched, from the one at `from` on. */
export function scoreTeamMatches(decision: TournamentDecision, from: number, policy: Dependents['policy']): void {
  const touched = decision.events.slice(from).flatMap(({ data }) => {
    const fixture = 'fixture' in data && findFixture(decision.state, data.fixture);
    return fixture ? matchAbove(decision.state, fixture).id : [];
  });
  for (const id of new Set(touched)) {
    const { state } = decision;
    const fixture = findFixture(state, id);
    const scored = fixture?.team && teamResultOf(state, fixture);
    if (!fixture?.team || essenceOf(scored) === essenceOf(countedResult(fixture))) continue;
    const result = scored ? withAdvancing(decision, fixture, scored) : null;
    const kept = keepsBracket(state, fixture, result ? [result] : [], { policy, begun: new Set() });
    decision.record({ type: 'tournament.team-match-scored', data: { fixture: id, result, kept } });
  }
}
