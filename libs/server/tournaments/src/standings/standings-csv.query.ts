import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { StandingsQuery } from '@scorebook/contracts';
import { streamOf, tournament } from '@scorebook/domain';
import { csvOf } from '@scorebook/files';
import type { Wording } from '@scorebook/messages';
import { Texts } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { fileStem, type GameFile } from '@scorebook/server-play';
import { csvWord } from '../csv-words';
import { StandingsReader } from './standings-reader';
import { lookUpEntrants } from '../views/entrant-names';

/** The part of a file name that says which standings these are, so that downloads do not overwrite each other. */
export function asOfSuffix({ at, round, as }: StandingsQuery): string[] {
  if (at !== undefined) return [`at ${at}`];
  return round === undefined ? [] : [`round ${round}`, ...(as === 'published' ? ['as published'] : [])];
}

export class DownloadStandings extends Query<GameFile> {
  constructor(
    readonly id: string,
    readonly when: StandingsQuery,
    readonly wording: Wording,
  ) {
    super();
  }
}

@QueryHandler(DownloadStandings)
export class DownloadStandingsHandler implements IQueryHandler<DownloadStandings> {
  constructor(
    private readonly people: People,
    private readonly standings: StandingsReader,
    private readonly texts: Texts,
  ) {}

  async execute({ id, when, wording }: DownloadStandings): Promise<GameFile> {
    const { state, rows } = await this.standings.read(id, when);
    const { tiebreaks } = state.rules;
    // The file is meant to be shared, so it has public names whoever downloads it.
    const person = await lookUpEntrants(this.people, state);
    const name = (await this.texts.get<string>(streamOf(tournament, id))) ?? '';
    const grouped = rows.some(({ group }) => group !== undefined);
    const valued = rows.some(({ value }) => value !== undefined);
    const text = csvOf([
      [
        ...wording.formatEach(csvWord, ['place', 'name', 'points', 'won', 'drawn', 'lost']),
        ...tiebreaks,
        ...wording.formatEach(csvWord, grouped ? ['group'] : []),
        ...wording.formatEach(csvWord, valued ? ['value'] : []),
        ...wording.formatEach(csvWord, state.squads ? ['matchPoints', 'gamePoints'] : []),
      ],
      ...rows.map((row) => [
        row.rank,
        person(row.player).name,
        Number(row.points.toFixed(2)),
        row.won,
        row.drawn,
        row.lost,
        ...tiebreaks.map((code) => row.tiebreaks[code]),
        ...(grouped ? [row.group] : []),
        ...(valued ? [row.value] : []),
        ...(row.team ? [row.team.matchPoints, row.team.gamePoints] : []),
      ]),
    ]);
    return { filename: `${fileStem([name, ...asOfSuffix(when)]) || 'tournament'}.csv`, text };
  }
}
