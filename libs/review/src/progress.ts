import type { ReviewFigures } from './analysis';

/** What a review says of how well someone played. They are on different scales, so none is ever added to another. */
export const MARKS = ['accuracy', 'pr', 'checkerPr'] as const;
export type Mark = (typeof MARKS)[number];

export interface Marked {
  readonly mark: Mark;
  readonly value: number;
  readonly decisions: number;
}

/** Null for a player who had nothing to decide. */
export function markOf(figures: ReviewFigures): Marked | null {
  const mark = MARKS.find((each) => figures[each] !== undefined);
  return mark ? { mark, value: figures[mark] ?? 0, decisions: figures.decisions } : null;
}

/** Each decision counts alike, so that a game of three moves does not weigh as much as one of sixty. */
export function averageOf(marks: readonly Pick<Marked, 'value' | 'decisions'>[]): Pick<Marked, 'value' | 'decisions'> {
  const decisions = marks.reduce((sum, each) => sum + each.decisions, 0);
  return { value: marks.reduce((sum, each) => sum + each.value * each.decisions, 0) / (decisions || 1), decisions };
}

export interface Ranked extends Pick<Marked, 'value' | 'decisions'> {
  readonly rank: number;
  readonly player: string;
  readonly matches: number;
}

/** The best first. Players who are level to one decimal, as it is shown, share the better place. */
export function rankBy(mark: Mark, marks: readonly (Marked & { readonly player: string })[]): Ranked[] {
  const byPlayer = new Map<string, Marked[]>();
  for (const each of marks)
    if (each.mark === mark && !byPlayer.get(each.player)?.push(each)) byPlayer.set(each.player, [each]);
  const sign = mark === 'accuracy' ? -1 : 1;
  const rows = [...byPlayer]
    .map(([player, own]) => ({ player, matches: own.length, ...averageOf(own) }))
    .sort((a, b) => sign * (a.value - b.value) || b.decisions - a.decisions);
  const shown = rows.map(({ value }) => Math.round(10 * value));
  return rows.map((row, at) => ({ rank: shown.indexOf(shown[at] ?? 0) + 1, ...row }));
}
