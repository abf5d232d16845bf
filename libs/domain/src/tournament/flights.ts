import type { Section } from '@scorebook/competition';
import { placesInBracket } from '@scorebook/formats-core';
import { stageView } from './stage-view';
import { championOf, type Standing } from './standings';
import type { TournamentState } from './state';

export const FLIGHTS = ['main', 'consolation', 'last-chance'] as const satisfies readonly Section[];
export type Flight = (typeof FLIGHTS)[number];

function isSideFlight(section: Section): boolean {
  return section === 'consolation' || section === 'last-chance';
}

function hasSideFlights({ fixtures }: TournamentState): boolean {
  return fixtures.some(({ section }) => isSideFlight(section));
}

/** Each flight of the draw, with its winner once it has one. Empty where there is only the main one. */
export function flightsOf(
  state: TournamentState,
  standings: readonly Standing[],
): { section: Flight; player: string | null }[] {
  if (!hasSideFlights(state)) return [];
  return FLIGHTS.filter((flight) => state.fixtures.some(({ section }) => section === flight)).map((section) => ({
    section,
    player: flightWinner(state, standings, section),
  }));
}

/** Where there are no other flights, the main one is the whole tournament. */
export function flightWinner(state: TournamentState, standings: readonly Standing[], flight: Flight): string | null {
  if (state.cancellation) return null;
  if (flight === 'main' && !hasSideFlights(state)) return championOf(state, standings);
  return standings.find(({ section, wonSection }) => wonSection && section === flight)?.player ?? null;
}

/** The places as they would be without the consolation and last-chance flights. */
export function mainDrawPlaces(
  state: TournamentState,
  standings: readonly Standing[],
): readonly Pick<Standing, 'player' | 'rank'>[] {
  if (!hasSideFlights(state)) return standings;
  const { entrants, entryOf, fixtures } = stageView(state);
  return placesInBracket({ entrants, entryOf, fixtures: fixtures.filter(({ section }) => !isSideFlight(section)) });
}
