import type { Crosstable } from '../crosstable';
import type { Calculation } from './arithmetic';
import { calculatorFor } from './calculators';
import type { RankedPlayer, Tiebreak, Working } from './model';
import { scorecardsOf, type Scorecard, type Scorecards } from './scorecards';
import { splitBy } from './split';

interface Row {
  readonly card: Scorecard;
  readonly tiebreaks: Partial<Record<Tiebreak, number | null>>;
  decidedBy: Tiebreak | null;
}

/** Compared from the first number on; higher is better, and having none is worst. */
type SortKey = readonly number[] | null;

function sortKey({ value, method, sequence }: Calculation): SortKey {
  if (value === null) return null;
  return sequence ?? [method === 'encounter' ? -value : value];
}

function compareKeys(first: SortKey, second: SortKey): number {
  if (first === null || second === null) return Number(first === null) - Number(second === null);
  for (let at = 0; at < Math.max(first.length, second.length); at++) {
    const difference = (second[at] ?? 0) - (first[at] ?? 0);
    if (difference !== 0) return difference;
  }
  return 0;
}

function levelOnPoints({ byPlayer }: Scorecards): Row[][] {
  const rows = [...byPlayer.values()].map((card): Row => ({ card, tiebreaks: {}, decidedBy: null }));
  return splitBy(rows, (first, second) => second.card.points - first.card.points);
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
  const cards = scorecardsOf(table);
  let groups = levelOnPoints(cards);
  for (const tiebreak of tiebreaks) {
    groups = groups.flatMap((group) => applyTiebreak(tiebreak, group, calculatorFor(tiebreak, cardsOf(group), cards)));
  }
  const ranked: RankedPlayer[] = [];
  for (const group of groups) {
    const rank = ranked.length + 1;
    for (const { card, tiebreaks: values, decidedBy } of group)
      ranked.push({ player: card.id, rank, points: card.points, tiebreaks: values, decidedBy });
  }
  return ranked;
}

/** The arithmetic behind each of a player's values, in the order of the list. Empty for someone who is not in the table. */
export function explainTiebreaks(table: Crosstable, tiebreaks: readonly Tiebreak[], player: string): Working[] {
  const cards = scorecardsOf(table);
  const card = cards.byPlayer.get(player);
  if (!card) return [];
  const ownGroup = (groups: Row[][]): Row[] => groups.find((group) => cardsOf(group).includes(card)) ?? [];
  let group = ownGroup(levelOnPoints(cards));
  return tiebreaks.map((tiebreak) => {
    const calculate = calculatorFor(tiebreak, cardsOf(group), cards);
    group = ownGroup(applyTiebreak(tiebreak, group, calculate));
    return { tiebreak, ...calculate(card) };
  });
}
