import type { FormatEvent } from '@scorebook/formats';
import { isGone, type StageEvent, type When } from '@scorebook/formats-core';
import { begunState, dayOf, idOf, type Aggregate } from '../aggregate';
import type { TournamentEvent } from './events';
import {
  closedCheckIn,
  identityOf,
  newEntry,
  reopenedCheckIn,
  without,
  withoutAbsences,
  withRoundsToSuit,
} from './evolve-field';
import { withKeptFixtures, withListedResults } from './evolve-files';
import { evolveFixture, waitingFixture, type FixtureEvent } from './evolve-fixture';
import { evolveRequests } from './evolve-requests';
import { plannedStages, unplannedStages, withStageDrawn } from './evolve-stages';
import { FixtureList } from './fixture-list';
import { lotsAfter } from './lots';
import type { TournamentSetup } from './rules';
import { stageView } from './stage-view';
import { formatOf } from './stages';
import {
  entryOf,
  findFixture,
  stateWith,
  type Entry,
  type FixtureState,
  type StateFields,
  type TournamentState,
} from './state';

function withSetup(
  setup: TournamentSetup,
  earlier: TournamentState['entries'] = {},
): TournamentSetup & Pick<TournamentState, 'entries' | 'stages'> {
  const { partners, squads, unrated } = setup;
  const entry = (player: string): Entry => ({
    ...newEntry(player),
    ...earlier[player],
    persons: partners?.[player] === undefined ? [player] : [player, partners[player]],
    rating: setup.ratings[player] ?? null,
  });
  return {
    ...setup,
    partners,
    squads,
    unrated,
    stages: unplannedStages(setup),
    entries: Object.fromEntries(setup.players.map((player) => [player, entry(player)])),
  };
}

function withFixtures(fixtures: readonly FixtureState[]): Pick<TournamentState, 'fixtureList'> {
  return { fixtureList: FixtureList.of(fixtures) };
}

function withEntry(
  state: TournamentState,
  player: string,
  change: (entry: Entry) => Partial<Entry>,
): Partial<StateFields> {
  const entry =
    entryOf(state, player) ?? state.expected.find((each) => each.player === player)?.entry ?? newEntry(player);
  return { entries: { ...state.entries, [player]: { ...entry, ...change(entry) } } };
}

function isFixtureEvent(event: TournamentEvent): event is FixtureEvent {
  return 'fixture' in event.data;
}

function withFixtureEvent(state: TournamentState, event: FixtureEvent, at: string): Partial<StateFields> {
  const fixture = findFixture(state, event.data.fixture);
  if (!fixture) throw new Error(`Tournament ${state.id} has no fixture ${event.data.fixture}`);
  if (event.type === 'tournament.fixture-removed') {
    const shelved = fixture.section === 'play-off' && { [fixture.id]: evolveFixture(fixture, event).shelved };
    return {
      fixtureList: state.fixtureList.replace(fixture.id, null),
      shelvedPlayOff: { ...state.shelvedPlayOff, ...shelved },
    };
  }
  return {
    fixtureList: state.fixtureList.replace(fixture.id, evolveFixture(fixture, event, at)),
    openings: state.openings + Number(event.type === 'tournament.fixture-opened'),
  };
}

function changesOf(state: TournamentState, event: TournamentEvent, at: string, day?: string): Partial<StateFields> {
  if (isFixtureEvent(event)) return withFixtureEvent(state, event, at);
  const { type, data } = event;
  switch (type) {
    case 'tournament.created':
    case 'tournament.changed':
      return withSetup(data, data.format === state.format ? state.entries : withoutAbsences(state.entries));
    case 'tournament.rules-changed':
      return {
        rules: { ...state.rules, ...data.rules, ...(data.rules.rounds !== undefined && { roundsSuitField: false }) },
        closed: state.closed && !data.resumes,
        notices: data.note === null ? state.notices : [...state.notices, { at, ...data }],
      };
    case 'tournament.registration-set':
      return withRoundsToSuit(state, {
        players: entryOf(state, data.player) ? state.players : [...state.players, data.player],
        ...withEntry(state, data.player, () => ({ checkedIn: data.checkedIn })),
      });
    case 'tournament.registration-cancelled':
      return withRoundsToSuit(state, without(state, [data.player]));
    case 'tournament.check-in-closed':
      return closedCheckIn(state, data);
    case 'tournament.section-set':
      return { section: data.congress === null ? undefined : { congress: data.congress, tables: data.tables } };
    case 'tournament.request-made':
      return { requestsMade: data.number };
    case 'tournament.request-closed':
      return {};
    case 'tournament.drawn': {
      const { order: players, initialColour, acceleration } = data;
      return {
        status: 'running',
        startedOn: dayOf({ at, day }),
        players,
        initialColour,
        acceleration,
        stages: plannedStages(state, data.fixtures),
        ...withFixtures(data.fixtures.map((planned) => waitingFixture(planned))),
      };
    }
    case 'tournament.stage-drawn':
      return { stages: withStageDrawn(state, data.stage, data.qualifiers) };
    case 'tournament.player-entered':
      return {
        players: state.players.toSpliced(data.index, 0, data.player),
        ...withEntry(state, data.player, () => ({
          checkedIn: true,
          rating: data.rating,
          credits: data.credits,
          enteredAfter: state.published,
          late: true,
          ...identityOf(state, data),
        })),
        expected: state.expected.filter(({ player }) => player !== data.player),
      };
    case 'tournament.squad-set':
      return { squads: { ...state.squads, [data.player]: data.squad }, ratings: { ...state.ratings, ...data.ratings } };
    case 'tournament.penalty-given':
      return withEntry(state, data.player, ({ penalties = [] }) => ({ penalties: [...penalties, { ...data, at }] }));
    case 'tournament.penalty-undone':
      return withEntry(state, data.player, ({ penalties = [] }) => ({
        penalties: penalties.map((each, index) => (index + 1 === data.number ? { ...each, withdrawn: true } : each)),
      }));
    case 'tournament.ratings-taken':
      return {
        ...(state.squads && { ratings: { ...state.ratings, ...data.ratings } }),
        entries: Object.fromEntries(
          Object.entries(state.entries).map(([player, entry]) => [
            player,
            { ...entry, rating: data.ratings[player] ?? entry.rating },
          ]),
        ),
      };
    case 'tournament.entry-changed':
      return withEntry(state, data.player, (entry) => {
        const { status = entry.status, rating = entry.rating, table = entry.table } = data;
        const leftAfter = isGone({ ...entry, status }) ? (entry.leftAfter ?? state.published) : null;
        return { status, rating, table, leftAfter };
      });
    case 'tournament.bye-set':
      return withEntry(state, data.player, ({ byes: { [data.round]: _, ...others } }) => ({
        byes: data.bye ? { ...others, [data.round]: data.bye } : others,
      }));
    case 'tournament.absence-set':
      return withEntry(state, data.player, ({ absences: { [data.round]: _, ...others } }) => ({
        absences: data.absence ? { ...others, [data.round]: data.absence } : others,
      }));
    case 'tournament.round-drafted': {
      const { round, manual, pairs, bye, authors } = data;
      const earlier = state.draft?.round === round && !state.draft.outdated ? state.draft.computed : null;
      return {
        draft: {
          round,
          pairs,
          bye,
          authors,
          computed: manual ? earlier : { pairs, bye },
          outdated: false,
          revision: (state.draft?.revision ?? 0) + 1,
        },
      };
    }
    case 'tournament.draft-discarded':
      // With nothing ever published, the set-up is open to change again.
      return state.rounds[1] ? { draft: null } : { draft: null, status: 'draft', ...reopenedCheckIn(state) };
    case 'tournament.round-published': {
      const revision = (state.rounds[data.round]?.revision ?? 0) + 1;
      // After a void, the round is published afresh and no board counts as changed.
      const since = data.round === state.published ? revision : 1;
      const fixtures = [...state.fixtures, ...data.fixtures.map((planned) => waitingFixture(planned, since))];
      const { startsAt = null, endsAt = null } = (since > 1 && state.rounds[data.round]) || {};
      return {
        ...withFixtures(fixtures),
        published: data.round,
        rounds: { ...state.rounds, [data.round]: { revision, manual: data.manual, publishedAt: at, startsAt, endsAt } },
        draft: null,
      };
    }
    case 'tournament.round-timed': {
      const { round, ...times } = data;
      const earlier = state.rounds[round];
      return earlier ? { rounds: { ...state.rounds, [round]: { ...earlier, ...times } } } : {};
    }
    case 'tournament.round-voided':
      return { published: data.round - 1, draft: null, closed: false };
    case 'tournament.fixtures-added':
      return withFixtures([
        ...state.fixtures,
        ...data.fixtures.map((planned) => ({
          ...waitingFixture(planned),
          shelved: state.shelvedPlayOff[planned.id] ?? [],
        })),
      ]);
    case 'tournament.lot-drawn':
      return { lotOrder: data.order };
    case 'tournament.closed':
      return { closed: true, draft: null };
    case 'tournament.renamed':
      return {};
    case 'tournament.rating-set':
      return { unrated: data.unrated };
    case 'tournament.cancelled':
      return { status: 'finished', finishedAt: at, draft: null, cancellation: { at, note: data.note } };
    case 'tournament.reinstated':
      return { status: 'running', finishedAt: null, cancellation: null };
    case 'tournament.discarded':
      return { status: 'discarded', ...withFixtures([]) };
    case 'tournament.results-listed':
      return withListedResults(state, data);
    case 'tournament.revised': {
      const { openings, notices } = state;
      const afresh = data.setup && { ...withSetup(data.setup), ...NOT_STARTED, ...withFixtures([]), openings, notices };
      return { ...afresh, unrated: state.unrated, earlier: state };
    }
    case 'tournament.fixtures-kept':
      return withKeptFixtures(state, data.fixtures);
    case 'tournament.revision-undone':
      return {
        ...state.earlier,
        openings: state.openings,
        unrated: state.unrated,
        section: state.section,
        lots: state.lots,
      };
    case 'tournament.finished':
      return { status: 'finished', finishedAt: at, draft: state.draft?.round === state.published ? state.draft : null };
    case 'tournament.reopened':
      return { status: 'running', finishedAt: null };
    default:
      void (type satisfies FormatEvent['type']);
      return {};
  }
}

const OUTDATING = [
  'player-entered',
  'entry-changed',
  'bye-set',
  'absence-set',
  'rules-changed',
  'result-recorded',
  'result-undone',
  'team-match-scored',
].map((name) => `tournament.${name}`);

/** A draft that amends the current round does not depend on that round's results. */
function outdates({ draft, published }: TournamentState, { type }: TournamentEvent): boolean {
  return draft !== null && OUTDATING.includes(type) && (draft.round > published || !/\.(result|team-match)/.test(type));
}

function withProgress(state: TournamentState, event: TournamentEvent, when: When): TournamentState {
  const { fold } = formatOf(state, 0);
  if (!fold || state.status === 'draft' || state.status === 'discarded') return state;
  const stage = stageView(state, 0);
  const progress =
    event.type === 'tournament.drawn'
      ? fold.start(stage, when)
      : fold.evolve(state.progress, event as StageEvent, stage, when);
  return progress === state.progress ? state : stateWith(state, { progress });
}

export function evolveTournament(
  state: TournamentState,
  event: TournamentEvent,
  at = '',
  day?: string,
): TournamentState {
  const draft = state.draft && outdates(state, event) ? { ...state.draft, outdated: true } : state.draft;
  const evolved = stateWith(
    state,
    { draft, lots: lotsAfter(state, event), requests: evolveRequests(state.requests, event, at) },
    changesOf(state, event, at, day),
  );
  return withProgress(evolved, event, { at, day: dayOf({ at, day }) });
}

const NOT_STARTED = {
  status: 'draft',
  initialColour: 'white',
  acceleration: [],
  openings: 0,
  published: 0,
  rounds: {},
  draft: null,
  closed: false,
  progress: undefined,
  shelvedPlayOff: {},
  lotOrder: null,
  notices: [],
  expected: [],
  requests: [],
  requestsMade: 0,
  finishedAt: null,
  cancellation: null,
  earlier: null,
} as const;

export const tournament: Aggregate<TournamentState, TournamentEvent> = {
  category: 'tournament',
  evolve(state, event, stamp) {
    if (event.type !== 'tournament.created')
      return evolveTournament(begunState(state, stamp), event, stamp.at, stamp.day);
    return stateWith({
      ...withSetup(event.data),
      ...NOT_STARTED,
      ...withFixtures([]),
      lots: { next: event.data.nextLot ?? null, seeds: {} },
      id: idOf(stamp.stream),
      createdAt: stamp.at,
      startedOn: dayOf(stamp),
    });
  },
};
