import {
  countedResult,
  findFixture,
  matchAbove,
  personsOf,
  traitsOf,
  type FixtureResult,
  type TournamentEvent,
  type TournamentState,
} from '@scorebook/domain';
import { bareEntry, peopleByRole, plainFields, type BareEntry } from './bare-entry';
import type { EventStep } from './event-steps';

type TournamentStep = EventStep<TournamentState, TournamentEvent>;

interface Particulars {
  readonly fields?: object;
  readonly player?: string;
  readonly winner?: string | null;
}

function outcomeOf(
  result: Pick<FixtureResult, 'type' | 'winner' | 'losers'> | undefined,
  fields: object = {},
): Particulars {
  if (!result) return { fields: { ...fields, outcome: 'none' } };
  if (result.losers) return { fields: { ...fields, outcome: 'penalty' } };
  const outcome = result.type !== 'played' ? result.type : result.winner === null ? 'drawn' : 'won';
  return { fields: { ...fields, outcome }, winner: result.winner };
}

function particularsOf({ event: { type, data }, before, after }: TournamentStep): Particulars {
  switch (type) {
    case 'tournament.rules-changed':
      return { fields: { rules: Object.keys(data.rules).join(' ') } };
    case 'tournament.check-in-closed':
      return { fields: { missing: data.missing.length } };
    case 'tournament.results-listed':
      return { fields: { count: data.games.length } };
    case 'tournament.fixtures-kept':
      return { fields: { count: data.fixtures.length } };
    case 'tournament.player-entered':
      return { fields: { again: data.follows !== undefined } };
    case 'tournament.drawn':
      return { fields: { byLot: data.lot !== null, again: Boolean(data.seed && before?.lots.seeds.draw) } };
    case 'tournament.draft-discarded':
      return { fields: { drawn: after.status === 'draft' } };
    case 'tournament.stage-drawn':
      return { fields: { again: Boolean(before?.stages[data.stage]?.draw) } };
    case 'tournament.entry-changed':
      return { fields: { status: 'same', rating: 'same', table: 'same', ...plainFields(data) } };
    case 'tournament.request-closed': {
      const request = before?.requests.find(({ number }) => number === data.number);
      return { player: request?.player };
    }
    case 'tournament.round-published':
      return {
        fields: {
          what:
            data.round === before?.published
              ? 'amended'
              : traitsOf(after).anyOrder || traitsOf(after).continuous
                ? 'league'
                : 'round',
        },
      };
    case 'tournament.fixture-passed':
      return { player: data.players[0] ?? data.players[1] ?? undefined };
    case 'tournament.result-reported':
      return outcomeOf({ type: 'played', winner: data.winner });
    case 'tournament.result-recorded':
      return outcomeOf(data, {
        corrects: Boolean(before && findFixture(before, data.fixture)?.results.length),
        ratingOnly: data.ratingOnly ?? false,
      });
    case 'tournament.team-match-scored':
      return outcomeOf(data.result ?? undefined);
    case 'tournament.line-up-sealed':
      return { fields: { lost: data.commitment === null } };
    case 'tournament.boards-set':
      return { fields: { again: Boolean(before && findFixture(before, data.fixture)?.team?.boards) } };
    case 'tournament.award-given':
      return { fields: { losers: data.losers.length }, player: data.losers[0] };
    case 'tournament.penalty-given':
      return { fields: { matchPoints: data.matchTenths / 10, gamePoints: data.gameTenths / 10 } };
    case 'tournament.fixtures-added':
      return { fields: { boards: data.fixtures.every(({ within }) => within) } };
    case 'tournament.result-undone':
    case 'tournament.fixture-restored':
      return outcomeOf(countedResult(findFixture(after, data.fixture) ?? { results: [] }));
    default:
      return {};
  }
}

/** The trail names persons, so a pair goes by its first. */
function personsFor(
  state: TournamentState,
  entrants: Readonly<Record<string, string | null | undefined>>,
): Record<string, string | undefined> {
  return Object.fromEntries(
    Object.entries(entrants).map(([part, id]) => [part, id ? personsOf(state, id)[0] : undefined]),
  );
}

export function describeTournamentEvent(step: TournamentStep): BareEntry {
  const { event, before, after } = step;
  const { data } = event;
  const entry = bareEntry(event);
  const { fields = {}, player = entry.people.player, winner } = particularsOf(step);
  const fixture = 'fixture' in data ? findFixture(before ?? after, data.fixture) : undefined;
  const { opponent } = data as { readonly opponent?: string };
  const [first, second] = !fixture ? [] : 'players' in data ? data.players : (fixture.seated ?? []);
  return {
    ...entry,
    params: { ...entry.params, ...plainFields({ kind: after.kind, ...fields }) },
    people: peopleByRole(personsFor(after, { first, second, player, winner, opponent })),
    ownMatch: 'ownResult' in data && data.ownResult,
    match: ('match' in data ? data.match : fixture?.match) ?? null,
    tournament: after.id,
    fixture: fixture
      ? { id: fixture.id, section: matchAbove(before ?? after, fixture).section, round: fixture.round }
      : null,
  };
}
