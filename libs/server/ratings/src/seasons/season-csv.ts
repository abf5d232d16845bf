import type { SeasonList } from '@scorebook/contracts';
import { csvOf } from '@scorebook/files';
import { headingsIn, type Language } from '@scorebook/server-kernel';
import { fileStem, type GameFile } from '@scorebook/server-play';

/** A dropped result is in square brackets, since a spreadsheet would read round ones as a minus sign. */
export function seasonCsv(
  name: string,
  { kind, category, revision, tournaments, rows }: SeasonList,
  language: Language,
): GameFile {
  const header = [
    ...headingsIn(language, ['Place', 'Name', 'Total', 'Appearances']),
    ...tournaments.map((each) => each.name),
  ];
  const lines = rows.map(({ rank, name: player, total, results }) => {
    const cells = new Map(
      results.map(({ tournament, points, counted }) => [tournament, counted ? points : `[${points}]`]),
    );
    return [rank, player, total, results.length, ...tournaments.map(({ id }) => cells.get(id))];
  });
  const parts = [name, kind, category, revision === null ? 'unpublished' : `revision ${revision}`];
  return { filename: `${fileStem(parts.filter((part) => part !== null))}.csv`, text: csvOf([header, ...lines]) };
}
