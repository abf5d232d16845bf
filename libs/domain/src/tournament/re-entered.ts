import { entrantsOf, personsOf } from './entrants';
import type { FixtureResult } from './events';
import { countedResult, hasLeft, type SeatedFixture, type TournamentState } from './state';

/** Whether a later entry of the same persons has taken this one's place, and has not left. */
export function isSuperseded(state: TournamentState, entrant: string): boolean {
  const own = entrantsOf(state, personsOf(state, entrant)[0]);
  return own.slice(own.indexOf(entrant) + 1).some((later) => !hasLeft(state, later));
}

/** Whether a fixture's new result, or its having none, would take away the loss that a re-entry rests on. */
export function undercutsReEntry(
  state: TournamentState,
  fixture: SeatedFixture,
  next: Pick<FixtureResult, 'type' | 'winner'> | undefined,
): boolean {
  const result = countedResult(fixture);
  if (!result || fixture.section !== 'main') return false;
  const stillLost = (player: string): boolean =>
    next !== undefined && (next.type === 'double-forfeit' || (next.winner !== null && next.winner !== player));
  const [first, second] = fixture.seated;
  return [first, second].some(
    (player) => player !== result.winner && isSuperseded(state, player) && !stillLost(player),
  );
}
