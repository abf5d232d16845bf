import { ranked } from '@scorebook/competition';
import { placesInBracket, type EntryStatus, type Place, type Stage } from '@scorebook/formats-core';
import { playOffEntrants } from './play-offs';
import { differsFromDraw, drawnQualifiers, qualificationsOf } from './qualification';
import { depthsOf, stageView } from './stage-view';
import { currentStage, formatOf, stageOfRound, traitsOf } from './stages';
import { entryOf, playersOf, type FixtureState, type TournamentState } from './state';

export interface Standing extends Place {
  /** Games that are scheduled and not yet decided. A round's table counts none of later rounds. */
  readonly remaining: number;
  readonly status: EntryStatus;
  readonly rating: number | null;
}

export interface GroupTable {
  readonly group: string;
  /** How many go up. */
  readonly advance: number;
  /** The next stage stands as it was drawn, though a correction has since changed who would go up. */
  readonly kept: boolean;
  /** Each rank is within the group. Nobody has `qualified` until the group is decided. */
  readonly rows: readonly (Standing & { readonly qualified: boolean })[];
}

function withTiesSettled(state: TournamentState, stage: Stage, rows: readonly Place[]): Place[] {
  const { tieRule } = state.rules;
  if (tieRule === 'shared' || state.status !== 'finished') return [...rows];
  const playOffPlaces = (): (readonly [string, number])[] => {
    const fixtures = stage.fixtures.filter(({ section }) => section === 'play-off');
    const places = placesInBracket({ entrants: playOffEntrants(fixtures), fixtures, entryOf: stage.entryOf });
    return places.map(({ player, rank }) => [player, rank]);
  };
  const order = new Map(tieRule === 'lot' ? state.lotOrder?.map((player, index) => [player, index]) : playOffPlaces());
  const shared = new Set(rows.filter(({ rank }, index) => rows[index - 1]?.rank === rank).map(({ rank }) => rank));
  const marked = rows.map((row) =>
    shared.has(row.rank) && order.has(row.player) ? { ...row, decidedBy: tieRule } : row,
  );
  const place = ({ player }: Place): number => order.get(player) ?? rows.length;
  const settled = ranked(marked, (a, b) => a.rank - b.rank || place(a) - place(b));
  // A play-off is for first place, so its places are the table's, an empty one included.
  return tieRule === 'lot' ? settled : settled.map((row) => ({ ...row, rank: order.get(row.player) ?? row.rank }));
}

/** Groups are not compared with each other, so those who have the same place in theirs share one. */
function placesInStage(state: TournamentState, index: number, throughRound: number | undefined): Place[] {
  if (state.stages[index + 1]) {
    const places = qualificationsOf(state, index, throughRound).flatMap((each) => each.places);
    const barred = ({ player }: Place): number => Number(entryOf(state, player)?.status === 'disqualified');
    return ranked(places, (a, b) => barred(a) - barred(b) || a.rank - b.rank);
  }
  const stage = stageView(state, index, { throughRound });
  const places = formatOf(state, index).standings(stage);
  const partial = stage.throughRound < stage.published;
  return traitsOf(state, index).bracket || partial ? places : withTiesSettled(state, stage, places);
}

/** Those who went up come first, with the games and points of both stages. The disqualified stay last. */
function carriedOn(state: TournamentState, earlier: readonly Place[], later: readonly Place[]): Place[] {
  const before = new Map(earlier.map((place) => [place.player, place]));
  const wentUp = later.map((place): Place => {
    const own = before.get(place.player);
    if (!own) return place;
    return {
      ...own,
      ...place,
      points: Math.round(10 * (own.points + place.points)) / 10,
      won: own.won + place.won,
      drawn: own.drawn + place.drawn,
      lost: own.lost + place.lost,
      tiebreaks: { ...own.tiebreaks, ...place.tiebreaks },
    };
  });
  const inLater = new Set(later.map(({ player }) => player));
  const stayed = earlier.filter(({ player }) => !inLater.has(player)).map((place) => ({ ...place, out: true }));
  const isBarred = ({ player }: Place): boolean => entryOf(state, player)?.status === 'disqualified';
  const top = wentUp.filter((place) => !isBarred(place));
  const others = ranked(
    [...wentUp.filter(isBarred), ...stayed],
    (a, b) =>
      Number(isBarred(a)) - Number(isBarred(b)) ||
      Number(inLater.has(b.player)) - Number(inLater.has(a.player)) ||
      a.rank - b.rank,
  );
  // A bracket may leave a place empty, and so end below its number of entrants.
  const lowest = top.at(-1)?.rank ?? 0;
  return [...top, ...others.map((place) => ({ ...place, rank: Math.max(top.length + place.rank, lowest + 1) }))];
}

function fixturesThrough(state: TournamentState, round: number | undefined): readonly FixtureState[] {
  if (round === undefined) return state.fixtures;
  const depths = depthsOf(state);
  return state.fixtures.filter(({ id, section }) => section !== 'play-off' && (depths.get(id) ?? 0) <= round);
}

function standingMaker(state: TournamentState, throughRound: number | undefined): (place: Place) => Standing {
  const remaining = new Map<string | null, number>();
  const scheduled = state.cancellation ? [] : fixturesThrough(state, throughRound);
  for (const fixture of scheduled.filter(({ status }) => status !== 'done')) {
    for (const player of playersOf(state, fixture)) remaining.set(player, (remaining.get(player) ?? 0) + 1);
  }
  return (place) =>
    Object.assign({}, place, {
      remaining: remaining.get(place.player) ?? 0,
      status: entryOf(state, place.player)?.status ?? 'active',
      rating: entryOf(state, place.player)?.rating ?? null,
    });
}

/** In order of rank. With a round, the results after it are left out, and those up to it count as they now stand. */
export function standingsOf(state: TournamentState, throughRound?: number): Standing[] {
  const reached = Math.min(currentStage(state), stageOfRound(state, throughRound ?? Infinity));
  return Array.from({ length: reached + 1 }, (_, stage) => placesInStage(state, stage, throughRound))
    .reduce((earlier, later) => carriedOn(state, earlier, later))
    .map(standingMaker(state, throughRound));
}

/** Of the first stage. Empty unless it is played in groups. */
export function groupTablesOf(state: TournamentState, throughRound?: number): GroupTable[] {
  if (state.stages.length === 1) return [];
  const standingFrom = standingMaker(state, throughRound);
  const drawn = currentStage(state) > 0 && (throughRound ?? Infinity) >= state.published;
  return qualificationsOf(state, 0, throughRound).flatMap((qualification) => {
    const { group, advance, places, qualifiers } = qualification;
    if (group === undefined) return [];
    const goingUp = new Set((drawn ? drawnQualifiers(state, 1, group) : qualifiers).map(({ player }) => player));
    const rows = places.map((place) => ({ ...standingFrom(place), qualified: goingUp.has(place.player) }));
    return { group, advance, kept: drawn && differsFromDraw(state, 0, qualification), rows };
  });
}

/** Null while the tournament runs, once it is cancelled, and when first place is shared or empty. */
export function championOf(
  { status, cancellation }: TournamentState,
  [first, second]: readonly Standing[],
): string | null {
  return status === 'finished' && !cancellation && first?.rank === 1 && second?.rank !== 1 ? first.player : null;
}
