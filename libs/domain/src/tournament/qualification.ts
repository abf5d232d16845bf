import { ranked } from '@scorebook/competition';
import { isGone, placesInBracket, type Place, type Stage } from '@scorebook/formats-core';
import type { Qualifier } from './events';
import { playOffEntrants, playOffsAmong, sameMembers } from './play-offs';
import { fixturesOfStage, stageView } from './stage-view';
import { formatOf, lastRoundOf } from './stages';
import type { TournamentState } from './state';

/** How a group stands with regard to the next stage. A stage without groups is one group without a name. */
export interface Qualification {
  readonly group: string | undefined;
  /** How many go up. */
  readonly advance: number;
  /** Once the stage is played out, with the ties settled as far as play-offs and the lot have done so. */
  readonly places: readonly Place[];
  /** The entrants of each play-off that it needs, played or not. */
  readonly playOffs: readonly (readonly string[])[];
  readonly needsLot: boolean;
  /** A place that a tie leaves open is missing. */
  readonly qualifiers: readonly Qualifier[];
}

/** How many places the stage takes from each group of the one before. */
export function placesTakenBy(state: TournamentState, stage: number): Map<string | undefined, number> {
  const taken = new Map<string | undefined, number>();
  for (const source of fixturesOfStage(state, stage).flatMap(({ sources }) => sources)) {
    if (source && 'place' in source) taken.set(source.group, Math.max(source.place, taken.get(source.group) ?? 0));
  }
  return taken;
}

function groupedBy<Key>(places: readonly Place[], keyOf: (place: Place) => Key): Map<Key, Place[]> {
  const groups = new Map<Key, Place[]>();
  for (const place of places) groups.set(keyOf(place), [...(groups.get(keyOf(place)) ?? []), place]);
  return groups;
}

function playersIn(places: readonly Place[]): string[] {
  return places.map(({ player }) => player);
}

/** Those who have left do not go up, and the next in the table take their places. */
function contenders({ entryOf }: Stage, places: readonly Place[]): Place[] {
  return places.filter(({ player }) => !isGone(entryOf(player)));
}

/** The sets of level entrants that reach into the places that go up. */
function tiesWithin(stage: Stage, places: readonly Place[], advance: number): Place[][] {
  const last = contenders(stage, places)[advance - 1]?.rank ?? Infinity;
  return [...groupedBy(places, ({ rank }) => rank).values()].filter(
    ([first, second]) => first && second && first.rank <= last,
  );
}

/** Orders the entrants of each tie by `order`, and notes what decided. */
function separated(
  places: readonly Place[],
  ties: readonly (readonly Place[])[],
  decidedBy: Place['decidedBy'],
  order: ReadonlyMap<string, number>,
): Place[] {
  const tied = new Set(playersIn(ties.flat().filter(({ player }) => order.has(player))));
  const within = ({ player }: Place): number => (tied.has(player) ? (order.get(player) ?? 0) : 0);
  return ranked(
    places.map((place) => (tied.has(place.player) ? { ...place, decidedBy } : place)),
    (a, b) => a.rank - b.rank || within(a) - within(b),
  );
}

function qualifiersOf(
  stage: Stage,
  { group, advance, places }: Pick<Qualification, 'group' | 'advance' | 'places'>,
): Qualifier[] {
  const left = contenders(stage, places);
  return Array.from({ length: advance }, (_, index) => {
    const own = left[index];
    const shared = own && left.some((other) => other !== own && other.rank === own.rank);
    return shared ? [] : [{ ...(group !== undefined && { group }), place: index + 1, player: own?.player ?? null }];
  }).flat();
}

/**
 * How each group of a stage that has a next one stands. Every tie for a place that goes up is settled: by a play-off if
 * the rules say so, and by lot where they do not or where the play-off leaves entrants level.
 */
export function qualificationsOf(state: TournamentState, index: number, throughRound?: number): Qualification[] {
  const stage = stageView(state, index, { throughRound });
  const taken = placesTakenBy(state, index + 1);
  const playedOut =
    state.status !== 'draft' &&
    stage.throughRound >= lastRoundOf(state, index) &&
    stage.fixtures.every(({ section, done }) => done || section === 'play-off');
  const held = playOffsAmong(stage.fixtures);
  const playOffOf = (tie: readonly Place[]): (typeof held)[number] | undefined =>
    held.find((fixtures) => sameMembers(playOffEntrants(fixtures), playersIn(tie)));
  const lot = new Map(
    state.lotOrder?.length === state.players.length ? state.lotOrder.map((each, at) => [each, at]) : [],
  );
  const isContested = (tie: readonly Place[]): boolean => contenders(stage, tie).length > 1;

  return [...groupedBy(formatOf(state, index).standings(stage), ({ group }) => group)].map(([group, table]) => {
    const advance = taken.get(group) ?? 0;
    if (!playedOut || advance === 0)
      return { group, advance, places: table, playOffs: [], needsLot: false, qualifiers: [] };

    // A play-off stands if its loser then goes home.
    const playOffs =
      state.rules.tieRule === 'play-off'
        ? tiesWithin(stage, table, advance).filter((tie) => isContested(tie) || playOffOf(tie))
        : [];
    const played = new Map(
      playOffs.flatMap((tie) => {
        const fixtures = playOffOf(tie);
        if (!fixtures?.every(({ done }) => done)) return [];
        const order = placesInBracket({ entrants: playersIn(tie), fixtures, entryOf: stage.entryOf });
        return order.map(({ player, rank }) => [player, rank] as const);
      }),
    );
    const afterPlay = separated(table, playOffs, 'play-off', played);
    const toPlay = new Set(playersIn(playOffs.flat()).filter((player) => !played.has(player)));
    const forLot = tiesWithin(stage, afterPlay, advance).filter(
      (tie) => isContested(tie) && !tie.some(({ player }) => toPlay.has(player)),
    );
    const places = separated(afterPlay, forLot, 'lot', lot);
    return {
      group,
      advance,
      places,
      playOffs: playOffs.map(playersIn),
      needsLot: forLot.length > 0 && lot.size === 0,
      qualifiers: qualifiersOf(stage, { group, advance, places }),
    };
  });
}

export function isDecided({ qualifiers, advance }: Qualification): boolean {
  return qualifiers.length === advance;
}

/** Those of a group's places that the stage was drawn with. */
export function drawnQualifiers(state: TournamentState, stage: number, group: string | undefined): Qualifier[] {
  return state.stages[stage]?.draw?.qualifiers.filter((each) => each.group === group) ?? [];
}

/** Whether every one of the `earlier` places still has its entrant. */
export function standsIn(earlier: readonly Qualifier[], later: readonly Qualifier[]): boolean {
  return earlier.every(({ place, player }) => later.some((each) => each.place === place && each.player === player));
}

/** Whether the next stage has other entrants than the table gives, as it does after a correction that kept them. */
export function differsFromDraw(state: TournamentState, stage: number, { group, qualifiers }: Qualification): boolean {
  return !standsIn(drawnQualifiers(state, stage + 1, group), qualifiers);
}
