import { ok, type Result } from '@scorebook/games-core';
import { refuse } from '../refusals';
import type { TournamentDecision } from './decision';
import { showsPlay } from './dependents';
import { entrantsOf, personsOf } from './entrants';
import { freeBye, takeBye, type FreeBye } from './entries';
import type { TournamentEvent } from './events';
import { settle } from './settle';
import { stageView } from './stage-view';
import { formatOf } from './stages';
import { entryOf, hasLeft, playersOf, type FixtureState, type TournamentState } from './state';

export interface Readmission extends FreeBye {
  /** The earlier entry still has a place in another flight, which it gives up. */
  readonly leaves: boolean;
}

/** Gives the function that says where an entrant would come in again, or why they cannot. */
export function readmitter(
  state: TournamentState,
  begun: ReadonlySet<string>,
): (entrant: string) => Result<Readmission> {
  const rules = state.status === 'running' ? formatOf(state).reEntry?.(stageView(state)) : null;
  if (!rules) return () => refuse(state.status === 'running' ? 'no-re-entries' : 'not-running');
  const fixturesOf = new Map<string | null, FixtureState[]>();
  for (const fixture of state.fixtures)
    for (const player of playersOf(state, fixture))
      if (!fixturesOf.get(player)?.push(fixture)) fixturesOf.set(player, [fixture]);
  // Many entrants have the same choice of byes.
  const byes = new Map<readonly string[], FreeBye | undefined>();

  return (entrant) => {
    if (!entryOf(state, entrant)) return refuse('not-entered');
    const own = entrantsOf(state, personsOf(state, entrant)[0]);
    if (own.some((each) => entryOf(state, each)?.status === 'disqualified')) return refuse('entry-disqualified');
    if (own.length > rules.most) return refuse('re-entries-used', { most: rules.most });
    const chance = own.at(-1) === entrant && !hasLeft(state, entrant) ? rules.chanceOf(entrant) : null;
    const others = (fixturesOf.get(entrant) ?? []).filter(({ id }) => id !== chance?.lost);
    if (!chance || others.some((fixture) => showsPlay(fixture, begun))) return refuse('re-entry-not-due');
    if (!byes.has(chance.slots)) byes.set(chance.slots, freeBye(state, begun, [...chance.slots]));
    const bye = byes.get(chance.slots);
    if (!bye) return refuse('no-place-to-re-enter', { half: rules.anyHalf ? 'any' : 'other' });
    return ok({ ...bye, leaves: others.length > 0 });
  };
}

/** A new entry of the same persons takes a first-round bye. The draw is never made again. */
export function reEnter(
  decision: TournamentDecision,
  { player: follows, callOff }: { readonly player: string; readonly callOff?: readonly string[] },
  begun: ReadonlySet<string>,
): Result<TournamentEvent[]> {
  const { state } = decision;
  const admitted = readmitter(state, begun)(follows);
  if (!admitted.ok) return admitted;
  const [person] = personsOf(state, follows);
  const player = `${person}_${entrantsOf(state, person).length + 1}`;
  const rating = entryOf(state, follows)?.rating ?? null;
  decision.record({
    type: 'tournament.player-entered',
    data: { player, follows, index: state.players.length, rating, credits: 0 },
  });
  const placed = takeBye(decision, { player, callOff }, admitted.value);
  if (!placed.ok) return placed;
  if (admitted.value.leaves)
    decision.record({ type: 'tournament.entry-changed', data: { player: follows, status: 'withdrawn', note: null } });
  return ok(settle(decision));
}
