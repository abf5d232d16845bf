import type { Cell, Crosstable } from '@scorebook/contracts';
import { csvOf, type CsvCell } from '../../platform/csv';

const OUTCOMES = { win: '1', draw: '=', loss: '0' };

/** As on a wall chart: `12w1` beat number 12 with White, and `7+` won by forfeit against number 7. */
function cellText(cell: Cell | null, lines: ReadonlyMap<string | null, number>): CsvCell {
  if (!cell) return null;
  const { type, bye, opponent, colour, outcome, points } = cell;
  if (type === 'bye') return bye === 'zero' ? 'absent' : `bye ${points}`;
  const line = lines.get(opponent) ?? '?';
  if (type === 'forfeit') return `${line}${outcome === 'win' ? '+' : '-'}`;
  return `${line}${colour?.[0] ?? ' '}${outcome ? OUTCOMES[outcome] : '*'}`;
}

export function crosstableCsv({ rows, tiebreaks }: Crosstable): string {
  const lines = new Map<string | null, number>(rows.map(({ player }, index) => [player, index + 1]));
  const rounds = rows[0]?.rounds.map((_, index) => `Round ${index + 1}`) ?? [];
  return csvOf([
    ['No.', 'Place', 'Name', 'Points', ...rounds, ...tiebreaks],
    ...rows.map((row) => [
      lines.get(row.player),
      row.rank,
      row.name,
      row.points,
      ...row.rounds.map((cell) => cellText(cell, lines)),
      ...tiebreaks.map((code) => row.tiebreaks[code]),
    ]),
  ]);
}
