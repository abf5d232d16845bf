import { feederOf } from '@scorebook/competition';
import type { FormatRules } from '@scorebook/formats';
import type { Stage, StageFixture, Table } from '@scorebook/formats-core';
import { recordedGame } from '../game-choice';
import { waitingFixture } from './evolve-fixture';
import { FixtureList } from './fixture-list';
import { currentStage, formatOf, lastRoundOf, stageIndexOf, traitsOf } from './stages';
import {
  countedResult,
  entryOf,
  findFixture,
  fixtureWinner,
  playersOf,
  standsAlone,
  stateWith,
  type FixtureState,
  type TournamentState,
} from './state';

export interface TableScope {
  /** By default, all that are published. */
  readonly throughRound?: number;
  /** Go by the corrections that are for the rating report alone, and keep every player. */
  readonly forRating?: boolean;
}

/** How many matches deep into a bracket each fixture is, which is what a round means across several flights. */
export function depthsOf({ fixtures }: TournamentState): Map<string, number> {
  const depths = new Map<string, number>();
  for (const { id, section, round, sources, within } of fixtures) {
    depths.set(
      id,
      within
        ? (depths.get(within) ?? round)
        : section === 'main'
          ? round
          : 1 + Math.max(...sources.map((source) => depths.get(feederOf(source) ?? '') ?? 0)),
    );
  }
  return depths;
}

/** A bracket as if nothing had been played after the round. */
function rewound(state: TournamentState, round: number): TournamentState {
  const depths = depthsOf(state);
  const fixtures = state.fixtures.map((each) => ((depths.get(each.id) ?? 0) > round ? waitingFixture(each) : each));
  return stateWith(state, { fixtureList: FixtureList.of(fixtures) });
}

/** Without a spread, since a Swiss can have 50,000 of these. */
function fixtureView(state: TournamentState, fixture: FixtureState, forRating: boolean): StageFixture {
  const { id, section, round, board, sources, resets, stage, group, tie, status, passed, results } = fixture;
  return {
    id,
    section,
    round,
    board,
    sources,
    resets,
    stage,
    group,
    tie,
    players: playersOf(state, fixture),
    done: status === 'done',
    passed,
    result: forRating ? results.at(-1) : countedResult(fixture),
    winner: fixtureWinner(fixture),
  };
}

const views = new WeakMap<FixtureState, StageFixture>();

/** The view is kept where it follows from the fixture alone, since a result leaves nearly all fixtures as they were. */
function countedView(state: TournamentState, fixture: FixtureState): StageFixture {
  const known = views.get(fixture);
  if (known) return known;
  const view = fixtureView(state, fixture, false);
  if (fixture.seated || standsAlone(fixture)) views.set(fixture, view);
  return view;
}

export function fixturesOfStage({ stages, fixtures, squads }: TournamentState, stage: number): readonly FixtureState[] {
  if (stage >= stages.length) return [];
  // A format sees the matches between teams, and not their boards.
  if (squads) return fixtures.filter(({ section }) => section !== 'board');
  return stages.length === 1 ? fixtures : fixtures.filter((fixture) => stageIndexOf(fixture) === stage);
}

function entrantsOf({ stages, players }: TournamentState, stage: number): readonly string[] {
  if (stage === 0) return players;
  const qualified = new Set(stages[stage]?.draw?.qualifiers.map(({ player }) => player));
  return players.filter((player) => qualified.has(player));
}

/** A stage as its format sees it. Once the next stage is drawn, its entries stay as they were at that draw. */
export function stageView(
  state: TournamentState,
  index = currentStage(state),
  { throughRound, forRating = false }: TableScope = {},
): Stage<FormatRules> {
  const next = state.stages[index + 1];
  const within = (round: number): number => (next ? Math.min(round, lastRoundOf(state, index)) : round);
  let fixtures: StageFixture[] | undefined;
  return {
    rules: state.rules,
    entrants: entrantsOf(state, index),
    entryOf: (entrant) => entryOf(next?.draw ?? state, entrant),
    // Most questions to a format need no fixtures.
    get fixtures() {
      if (fixtures) return fixtures;
      const source =
        throughRound !== undefined && traitsOf(state, index).bracket ? rewound(state, throughRound) : state;
      return (fixtures = fixturesOfStage(source, index).map((fixture) =>
        forRating ? fixtureView(source, fixture, true) : countedView(source, fixture),
      ));
    },
    fixtureOf(id) {
      const fixture = findFixture(state, id);
      return fixture && fixtureView(state, fixture, forRating);
    },
    progress: state.progress,
    closed: state.closed,
    published: within(state.published),
    throughRound: within(throughRound ?? state.published),
    forRating,
    drawnByLot: state.draw === 'lot',
    initialColour: state.initialColour,
    acceleration: state.acceleration,
    scoreScale: recordedGame(state.kind).scoreScale,
  };
}

/** Of the first stage: one for each group, and none for a bracket. */
export function tablesOf(state: TournamentState, scope?: TableScope): Table[] {
  return formatOf(state, 0).tables(stageView(state, 0, scope));
}

/** The first stage's tables as one. It must not be a bracket. */
export function crosstableOf(state: TournamentState, scope?: TableScope): Table {
  const [first, ...others] = tablesOf(state, scope);
  if (!first) throw new Error(`Tournament ${state.id} has no table`);
  if (others.length === 0) return first;
  return { ...first, group: undefined, players: [first, ...others].flatMap(({ players }) => players) };
}

/** Who has left so early that their games leave the standings. Those games stay on record. */
export function annulledPlayers(state: TournamentState): Set<string> {
  return new Set(
    state.stages.flatMap((_, stage) => [...(formatOf(state, stage).annulled?.(stageView(state, stage)) ?? [])]),
  );
}

/** Whom the rules have put out of the first stage, and in which round. */
export function eliminatedPlayers(state: TournamentState): Map<string, number> {
  return formatOf(state, 0).eliminated?.(crosstableOf(state), state.rules) ?? new Map();
}
