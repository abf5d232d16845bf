import {
  dueDayOf,
  matchAbove,
  openFixtures,
  personsOf,
  traitsAt,
  type FixtureState,
  type RoundTimes,
  type TournamentState,
} from '@scorebook/domain';
import { otherSeat, SEATS } from '@scorebook/games-core';

/** A fixture as one of its persons sees it. */
export interface OwnFixture {
  readonly state: TournamentState;
  readonly fixture: FixtureState;
  readonly entrant: string;
  /** Persons. */
  readonly opponents: readonly string[];
}

export function byPerson(state: TournamentState, fixtures: readonly FixtureState[]): Map<string, OwnFixture[]> {
  const index = new Map<string, OwnFixture[]>();
  for (const fixture of fixtures)
    for (const seat of SEATS) {
      const [entrant, opponent] = [fixture.seated?.[seat], fixture.seated?.[otherSeat(seat)]];
      if (!entrant || !opponent || fixture.passed) continue;
      const own = { state, fixture, entrant, opponents: personsOf(state, opponent) };
      for (const person of personsOf(state, entrant)) if (!index.get(person)?.push(own)) index.set(person, [own]);
    }
  return index;
}

/** States never change, so each is searched once, however many phones ask. */
const openIn = new WeakMap<TournamentState, ReadonlyMap<string, OwnFixture[]>>();

export function openFixturesOf(state: TournamentState, person: string): OwnFixture[] {
  const index = openIn.get(state) ?? byPerson(state, openFixtures(state));
  openIn.set(state, index);
  return index.get(person) ?? [];
}

/** What is known of when a fixture is played. */
export interface Schedule extends RoundTimes {
  /** The start is one player's proposal. */
  readonly proposed: boolean;
  readonly dueDay: string | null;
}

export function scheduleOf({ state, fixture }: OwnFixture): Schedule {
  const [{ appointment }, { section, round }] = [fixture, matchAbove(state, fixture)];
  const { anyOrder, continuous } = traitsAt(state, fixture);
  const announced = section === 'main' && !anyOrder && !continuous ? state.rounds[round] : undefined;
  return {
    startsAt: appointment?.startsAt ?? announced?.startsAt ?? null,
    endsAt: appointment ? null : (announced?.endsAt ?? null),
    proposed: appointment?.agreed === false,
    dueDay: dueDayOf(state, fixture),
  };
}
