import type { ReadMatch } from '@scorebook/games-core';
import type { SeriesFact, SeriesSettings } from '@scorebook/series';
import { pgn } from '../pgn/format';

export function readPgn(text: string): ReadMatch<SeriesSettings, SeriesFact>[] {
  const reader = pgn.reader({});
  return reader.push(text).concat(reader.end());
}

/** For each game: its plies, and the codes of its findings. */
export function verdicts(text: string): string[] {
  const games = readPgn(text).flatMap((match) => match.games);
  return games.map(({ plies, findings }) => [plies, ...findings.map(({ code }) => code)].join(' '));
}
