import {
  dateOfPlay,
  dateProblem,
  FileDates,
  writtenDatesOfPlay,
  type DateOptions,
  type DateReading,
} from '@scorebook/calendar';
import type { Tags } from '@scorebook/games-core';
import { catalogue } from '@scorebook/messages';
import type { English } from '../../messages';
import type { FileGame, ImportSource, Problem } from './source';

const note = catalogue<English, 'undated-games'>('undated-games');

/** What one game's tags say of dates. */
export interface WrittenDates {
  readonly ofPlay: readonly string[];
  /** The event's date does not date a game, but shows how the file spells its dates. */
  readonly all: readonly string[];
}

export function writtenDatesIn(tags: Tags, kind: string): WrittenDates {
  const ofPlay = writtenDatesOfPlay(tags, kind);
  return { ofPlay, all: tags.EventDate === undefined ? ofPlay : [...ofPlay, tags.EventDate] };
}

function withDate(game: FileGame, reading: DateReading & { text: string }): FileGame {
  const problem = dateProblem(reading.text, reading);
  const [first, ...others] = game.record?.summary ?? [];
  if (!problem || !first || !game.record) return { ...game, playedOn: reading.date };
  const finding = { ...problem, severity: 'warning', line: game.line } as const;
  const summary = [{ ...first, findings: [finding, ...first.findings] }, ...others];
  return { ...game, playedOn: reading.date, record: { ...game.record, summary } };
}

function undatedAmong(games: readonly FileGame[]): Problem[] {
  const undated = games.filter(({ playedOn, problem }) => playedOn === null && !problem);
  return undated.slice(0, 1).map(({ line }) => ({
    severity: 'warning',
    ...note('no-year', { count: undated.length }),
    line,
  }));
}

/**
 * Dates a file's games once all have been read, since a later date can show whether the day or the month comes first.
 */
export function dateGames(
  games: readonly FileGame[],
  written: readonly WrittenDates[],
  options: DateOptions,
): Pick<ImportSource, 'games' | 'problems'> & { readonly dates: FileDates['reading'] } {
  const dates = new FileDates(
    written.flatMap(({ all }) => all),
    options,
  );
  const dated = games.map((game, at) => withDate(game, dateOfPlay(written[at]?.ofPlay ?? [], dates)));
  return { games: dated, problems: undatedAmong(dated), dates: dates.reading };
}
