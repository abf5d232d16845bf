import { setImmediate } from 'node:timers/promises';
import type { Fixture, RoundFixtures } from '@scorebook/contracts';
import {
  annulledPlayers,
  findFixture,
  matchAbove,
  openFixtures,
  standsAlone,
  type FixtureState,
  type TournamentState,
} from '@scorebook/domain';
import { contentTag } from '@scorebook/server-kernel';
import { fixtureViewer, isShown, type FixtureInputs } from './fixture-views';

const FIXTURES_AT_ONCE = 400;

/** No fixture's view goes by these fields of the state, other than by the fixture itself. */
const UNSEEN = new Set(['fixtureList', 'openings', 'requests', 'requestsMade', 'draft', 'progress']);

export interface RoundViews extends FixtureInputs {
  /** By number. */
  readonly rounds: ReadonlyMap<number, RoundFixtures>;
}

function tagged(round: number, fixtures: Fixture[]): RoundFixtures {
  return { round, tag: contentTag(JSON.stringify(fixtures)), fixtures };
}

function isFed(fixture: FixtureState): boolean {
  return !standsAlone(fixture);
}

function sameButForFixtures(first: TournamentState, second: TournamentState): boolean {
  const fields = Object.keys(second).filter((field) => !UNSEEN.has(field)) as (keyof TournamentState)[];
  return (
    fields.every((field) => first[field] === second[field]) &&
    String([...annulledPlayers(first)]) === String([...annulledPlayers(second)])
  );
}

/** The fixtures whose views differ from the earlier ones. Null where any may, as in a bracket or after a new round. */
function changedFixtures(earlier: FixtureInputs, { state, inPlay, today }: FixtureInputs): FixtureState[] | null {
  if (today !== earlier.today || state.fixtureList.some(isFed) || !sameButForFixtures(earlier.state, state))
    return null;
  const changed = state.fixtureList.changedSince(earlier.state.fixtureList);
  const matches = new Set<string | null>(
    [...inPlay.keys(), ...earlier.inPlay.keys()].filter(
      (match) => String(inPlay.get(match)) !== String(earlier.inPlay.get(match)),
    ),
  );
  const scored = matches.size > 0 ? openFixtures(state).filter(({ match }) => matches.has(match)) : [];
  return changed && [...changed, ...changed.map((fixture) => matchAbove(state, fixture)), ...scored];
}

function patched({ rounds }: RoundViews, inputs: FixtureInputs, changed: readonly FixtureState[]): RoundViews {
  const viewOf = fixtureViewer(inputs);
  const ids = new Set(changed.map(({ id }) => id));
  const renewed = (view: Fixture): Fixture => {
    const fixture = ids.has(view.id) && findFixture(inputs.state, view.id);
    return fixture ? viewOf(fixture) : view;
  };
  const patch = [...new Set(changed.map(({ round }) => round))].map(
    (round) => [round, tagged(round, rounds.get(round)?.fixtures.map(renewed) ?? [])] as const,
  );
  return { ...inputs, rounds: new Map([...rounds, ...patch]) };
}

/** A large tournament takes a while, so other requests run in between. */
async function afresh(inputs: FixtureInputs): Promise<RoundViews> {
  const viewOf = fixtureViewer(inputs);
  const byRound = new Map<number, FixtureState[]>();
  for (const fixture of inputs.state.fixtures.filter(isShown))
    if (!byRound.get(fixture.round)?.push(fixture)) byRound.set(fixture.round, [fixture]);
  const rounds = new Map<number, RoundFixtures>();
  let sincePause = 0;
  for (const [round, fixtures] of [...byRound].sort(([first], [second]) => first - second)) {
    rounds.set(round, tagged(round, fixtures.map(viewOf)));
    sincePause += fixtures.length;
    if (sincePause >= FIXTURES_AT_ONCE) sincePause = await setImmediate(0);
  }
  return { ...inputs, rounds };
}

/** With the `earlier` views of the same tournament, a result costs only its own round. */
export async function roundViews(inputs: FixtureInputs, earlier?: RoundViews): Promise<RoundViews> {
  const changed = earlier && changedFixtures(earlier, inputs);
  return changed ? patched(earlier, inputs, changed) : afresh(inputs);
}

export function roundIn({ rounds }: RoundViews, round: number): RoundFixtures {
  return rounds.get(round) ?? tagged(round, []);
}

/** In the tournament's own order. */
export function allFixtures({ state, rounds }: RoundViews): Fixture[] {
  const views = new Map<string, Fixture>();
  for (const { fixtures } of rounds.values()) for (const view of fixtures) views.set(view.id, view);
  return state.fixtures.map(({ id }) => views.get(id)).filter((view) => view !== undefined);
}
