import type { Topic } from '@scorebook/contracts';
import {
  findFixture,
  matchAbove,
  personsIn,
  playersOf,
  traitsOf,
  type TournamentEvent,
  type TournamentState,
} from '@scorebook/domain';

const NEW_SET_UP = ['tournament.changed', 'tournament.revised', 'tournament.revision-undone'];

/** The entrants whose own part of the tournament an event changes, or null if it may be anyone's. */
function entrantsTouched(state: TournamentState, { type, data }: TournamentEvent): readonly (string | null)[] | null {
  switch (type) {
    case 'tournament.round-drafted':
    case 'tournament.draft-discarded':
      return [];
    case 'tournament.registration-set':
    case 'tournament.registration-cancelled':
    case 'tournament.request-made':
    case 'tournament.bye-set':
    case 'tournament.absence-set':
      return [data.player];
    // Without rounds these come all the time, and concern nobody else.
    case 'tournament.player-entered':
    case 'tournament.entry-changed':
      return traitsOf(state).continuous ? [data.player] : null;
    case 'tournament.fixtures-added':
      if (data.fixtures.every(({ within }) => within)) return [];
      return traitsOf(state).continuous
        ? data.fixtures.flatMap(({ sources }) =>
            sources.map((source) => (source && 'player' in source ? source.player : null)),
          )
        : null;
    case 'tournament.fixture-opened':
    case 'tournament.fixture-passed':
    case 'tournament.fixture-called':
    case 'tournament.call-withdrawn':
    case 'tournament.fixture-adjourned':
    case 'tournament.deadline-set':
    case 'tournament.date-proposed':
    case 'tournament.date-agreed':
    case 'tournament.result-reported':
    case 'tournament.result-recorded':
    case 'tournament.team-match-opened':
    case 'tournament.line-up-sealed':
    case 'tournament.boards-set':
    case 'tournament.match-drawn': {
      const fixture = findFixture(state, data.fixture);
      // In a bracket, a correction may put another opponent before someone who is still waiting.
      return fixture && fixture.results.length < 2 ? playersOf(state, matchAbove(state, fixture)) : null;
    }
    default:
      return null;
  }
}

/** Whose phones have to be told of a tournament's events. `state` is not older than the last of them. */
export function seatTopics(state: TournamentState, events: readonly TournamentEvent[]): Topic[] {
  const seatsOf = (entrant: string | null): Topic[] =>
    entrant === null ? [] : [entrant, ...personsIn(state, [entrant])].map((person): Topic => `seat:${person}`);
  const touched = events.map((event) => entrantsTouched(state, event));
  const named = touched.flatMap((entrants) => entrants ?? []).flatMap(seatsOf);
  if (!touched.includes(null)) return named;

  const field = [...state.players, ...state.expected.map(({ player }) => player)];
  // With check-in or open entry it is offered to every member, and a new set-up may have ended that or dropped players.
  const forAll =
    state.rules.checkIn || traitsOf(state).openEntry || events.some(({ type }) => NEW_SET_UP.includes(type));
  return [...named, ...field.flatMap(seatsOf), `seats:${state.id}`, ...(forAll ? (['seats'] as const) : [])];
}
