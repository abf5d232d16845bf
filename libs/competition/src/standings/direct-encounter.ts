import { sumOf, type Calculation } from './arithmetic';
import type { Term } from './model';
import { meetingsOf, playedGamesOf, type Meeting, type Scorecard, type Scorecards } from './scorecards';
import { splitBy } from './split';

type Group = readonly Scorecard[];

interface Encounters {
  readonly card: Scorecard;
  /** One for each member of the group whom the player has met. */
  readonly terms: readonly Term[];
  readonly sum: number;
  /** The sum after winning against all the others. */
  readonly reach: number;
}

/** An average can be a third, so sums are compared in whole billionths. */
function exactly(points: number): number {
  return Math.round(points * 1e9);
}

function encountersIn(group: Group, { swiss, table, byPlayer }: Scorecards): Encounters[] {
  const members = new Set(group.flatMap(({ id }) => byPlayer.get(id) ?? []));
  return [...members].map((card) => {
    const byOpponent = new Map<string, Meeting[]>();
    for (const meeting of swiss ? playedGamesOf(card) : meetingsOf(card)) {
      const { opponent } = meeting;
      if (members.has(opponent)) byOpponent.set(opponent.id, [...(byOpponent.get(opponent.id) ?? []), meeting]);
    }
    const terms = [...byOpponent].map(([opponent, meetings]) => ({
      round: meetings.length === 1 ? (meetings[0]?.round ?? null) : null,
      opponent,
      value: sumOf(meetings.map(({ points }) => points)) / meetings.length,
    }));
    const sum = terms.reduce((total, { value }) => total + value, 0);
    const unmet = group.length - 1 - terms.length;
    return { card, terms, sum: exactly(sum), reach: exactly(sum + unmet * table.scoring.win) };
  });
}

function allHaveMet(encounters: readonly Encounters[]): boolean {
  return encounters.every(({ terms }) => terms.length === encounters.length - 1);
}

/**
 * Splits off, one by one, the leaders whom nobody could catch by winning the games not played. The rest stay one group.
 */
function splitOffLeaders(encounters: readonly Encounters[]): Encounters[][] {
  const sorted = encounters.toSorted((first, second) => second.sum - first.sum);
  const placed = sorted.findIndex(
    ({ sum }, at) => at === sorted.length - 1 || sorted.slice(at + 1).some(({ reach }) => reach >= sum),
  );
  const leaders = sorted.slice(0, placed);
  return [...leaders.map((leader) => [leader]), encounters.filter((each) => !leaders.includes(each))];
}

/** Best first. Each part that stays level is looked at afresh, on its own games (C.07, Art. 6). */
function separate(group: Group, scores: readonly Scorecards[]): Group[] {
  for (const cards of group.length < 2 ? [] : scores) {
    const encounters = encountersIn(group, cards);
    const parts = allHaveMet(encounters)
      ? splitBy(encounters, (first, second) => second.sum - first.sum)
      : splitOffLeaders(encounters);
    if (parts.length > 1)
      return parts.flatMap((part) =>
        separate(
          part.map(({ card }) => card),
          scores,
        ),
      );
  }
  return [group];
}

/** Each player's place within a group of tied players. Teams whom one score does not separate go by the `secondary`. */
export function directEncounter(
  group: Group,
  cards: Scorecards,
  secondary?: Scorecards,
): (card: Scorecard) => Calculation {
  const encounters = encountersIn(group, cards);
  const termsOf = new Map(encounters.map(({ card, terms }) => [card, terms]));
  const parts = separate(group, secondary ? [cards, secondary] : [cards]);
  const places = new Map<string, number>();
  for (const part of parts) {
    const place = places.size + 1;
    for (const { id } of part) places.set(id, place);
  }
  const undecided = parts.length === 1 && !allHaveMet(encounters);
  return (card) => {
    const working = { method: 'encounter', terms: termsOf.get(card) ?? [] } as const;
    if (group.length === 1) return { ...working, value: null, missing: 'not-tied' };
    return undecided
      ? { ...working, value: null, missing: 'not-all-met' }
      : { ...working, value: places.get(card.id) ?? null };
  };
}
