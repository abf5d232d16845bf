import type { SeasonList } from '@scorebook/contracts';
import { csvOf } from '@scorebook/files';
import type { Wording } from '@scorebook/messages';
import { fileStem, type GameFile } from '@scorebook/server-play';
import { csvWord } from '../csv-words';

/** A dropped result is in square brackets, since a spreadsheet would read round ones as a minus sign. */
export function seasonCsv(
  name: string,
  { kind, category, revision, tournaments, rows }: SeasonList,
  wording: Wording,
): GameFile {
  const header = [
    ...wording.formatEach(csvWord, ['place', 'name', 'total', 'appearances']),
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
