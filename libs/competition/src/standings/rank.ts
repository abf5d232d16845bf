import type { Crosstable, TeamPoints } from '../crosstable';
import type { Calculation } from './arithmetic';
import { calculatorFor } from './calculators';
import type { RankedPlayer, Tiebreak, Working } from './model';
import { scorecardsOf, type Scorecard, type Scorecards } from './scorecards';
import { splitBy } from './split';
import { TeamCards } from './teams';

/** How a table's entrants are scored, be they players or teams. */
interface Scorer {
  readonly cards: Scorecards;
  totalsOf?(card: Scorecard): TeamPoints;
  calculatorFor(tiebreak: Tiebreak, group: readonly Scorecard[]): (card: Scorecard) => Calculation;
}

function scorerOf(table: Crosstable): Scorer {
  if (table.teams) return new TeamCards(table, table.teams);
  const cards = scorecardsOf(table);
  return { cards, calculatorFor: (tiebreak, group) => calculatorFor(tiebreak, group, cards) };
}

interface Row {
  readonly card: Scorecard;
  readonly points: number;
  readonly team: TeamPoints | undefined;
  readonly tiebreaks: Partial<Record<Tiebreak, number | null>>;
  decidedBy: Tiebreak | null;
}

/** Compared from the first number on; higher is better, and having none is worst. */
type SortKey = readonly number[] | null;

function sortKey({ value, method, sequence }: Calculation): SortKey {
  if (value === null) return null;
  return sequence ?? [method === 'encounter' || method === 'lowest-sum' ? -value : value];
}

function compareKeys(first: SortKey, second: SortKey): number {
  if (first === null || second === null) return Number(first === null) - Number(second === null);
  for (let at = 0; at < Math.max(first.length, second.length); at++) {
    const difference = (second[at] ?? 0) - (first[at] ?? 0);
    if (difference !== 0) return difference;
  }
  return 0;
}

function levelOnPoints(scorer: Scorer): Row[][] {
  const { byPlayer, table } = scorer.cards;
  const rows = [...byPlayer.values()].map((card): Row => {
    const team = scorer.totalsOf?.(card);
    const points = team && table.teams ? team[table.teams.primary] : card.points;
    return { card, points, team, tiebreaks: {}, decidedBy: null };
  });
  return splitBy(rows, (first, second) => second.points - first.points);
}

/** Notes the tie-break's value in each row, and returns the groups that it leaves level, best first. */
function applyTiebreak(
  tiebreak: Tiebreak,
  group: readonly Row[],
  calculate: (card: Scorecard) => Calculation,
): Row[][] {
  const keyed = group.map((row) => {
    const calculation = calculate(row.card);
    // Direct encounter may be listed again, and then shows the first place that it gave.
    row.tiebreaks[tiebreak] ??= calculation.value;
    return { row, key: sortKey(calculation) };
  });
  const parts = splitBy(keyed, (first, second) => compareKeys(first.key, second.key));
  if (parts.length > 1) for (const row of group) row.decidedBy = tiebreak;
  return parts.map((part) => part.map(({ row }) => row));
}

function cardsOf(group: readonly Row[]): Scorecard[] {
  return group.map(({ card }) => card);
}

/** Ranks by points and then by each tie-break in turn. Players who stay level share a place, in table order. */
export function rankPlayers(table: Crosstable, tiebreaks: readonly Tiebreak[]): RankedPlayer[] {
  const scorer = scorerOf(table);
  let groups = levelOnPoints(scorer);
  for (const tiebreak of tiebreaks) {
    groups = groups.flatMap((group) => applyTiebreak(tiebreak, group, scorer.calculatorFor(tiebreak, cardsOf(group))));
  }
  const ranked: RankedPlayer[] = [];
  for (const group of groups) {
    const rank = ranked.length + 1;
    for (const { card, points, team, tiebreaks: values, decidedBy } of group)
      ranked.push({ player: card.id, rank, points, tiebreaks: values, decidedBy, ...(team && { team }) });
  }
  return ranked;
}

/** The arithmetic behind each of a player's values, in the order of the list. Empty for someone who is not in the table. */
export function explainTiebreaks(table: Crosstable, tiebreaks: readonly Tiebreak[], player: string): Working[] {
  const scorer = scorerOf(table);
  const card = scorer.cards.byPlayer.get(player);
  if (!card) return [];
  const ownGroup = (groups: Row[][]): Row[] => groups.find((group) => cardsOf(group).includes(card)) ?? [];
  let group = ownGroup(levelOnPoints(scorer));
  return tiebreaks.map((tiebreak) => {
    const calculate = scorer.calculatorFor(tiebreak, cardsOf(group));
    group = ownGroup(applyTiebreak(tiebreak, group, calculate));
    return { tiebreak, ...calculate(card) };
  });
}
