import type { Cell, Crosstable } from '@scorebook/contracts';
import { csvOf, type CsvCell } from '../../platform/csv';
import { headingsIn, roundHeading, wordIn } from '../../platform/csv-words';
import type { Language } from '../../platform/language';

const OUTCOMES = { win: '1', draw: '=', loss: '0' };

/** As on a wall chart: `12w1` beat number 12 with White, and `7+` won by forfeit against number 7. */
function cellText(cell: Cell | null, lines: ReadonlyMap<string | null, number>, language: Language): CsvCell {
  if (!cell) return null;
  const { type, bye, opponent, colour, outcome, points } = cell;
  if (type === 'bye') return bye === 'zero' ? wordIn(language, 'absent') : `${wordIn(language, 'bye')} ${points}`;
  const line = lines.get(opponent) ?? '?';
  if (type === 'forfeit') return `${line}${outcome === 'win' ? '+' : '-'}`;
  return `${line}${colour?.[0] ?? ' '}${outcome ? OUTCOMES[outcome] : '*'}`;
}

export function crosstableCsv({ rows, tiebreaks }: Crosstable, language: Language): string {
  const lines = new Map<string | null, number>(rows.map(({ player }, index) => [player, index + 1]));
  const rounds = rows[0]?.rounds.map((_, index) => roundHeading(language, index + 1)) ?? [];
  return csvOf([
    [...headingsIn(language, ['No.', 'Place', 'Name', 'Points']), ...rounds, ...tiebreaks],
    ...rows.map((row) => [
      lines.get(row.player),
      row.rank,
      row.name,
      row.points,
      ...row.rounds.map((cell) => cellText(cell, lines, language)),
      ...tiebreaks.map((code) => row.tiebreaks[code]),
    ]),
  ]);
}
