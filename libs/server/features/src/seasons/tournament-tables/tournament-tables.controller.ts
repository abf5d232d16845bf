import { Controller, Query, StreamableFile } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { PlacesByRound, StandingsQuery } from '@scorebook/contracts';
import { streamOf, tournament } from '@scorebook/domain';
import { Reading } from '../../http/accept-language';
import { PathId, Route, textFile } from '../../http/route';
import { fileStem } from '../../matches/download.query';
import type { Language } from '../../platform/language';
import { Texts } from '../../platform/texts';
import { momentInName } from '../../tournaments/standings-csv.query';
import { GetCrosstable } from '../../tournaments/standings.queries';
import { TournamentViews } from '../../tournaments/tournament-views';
import { crosstableCsv } from './crosstable-csv';
import { GetPlacesByRound } from './places-by-round.query';

@Controller('tournaments')
export class TournamentTablesController {
  constructor(
    private readonly queries: QueryBus,
    private readonly texts: Texts,
    private readonly tournaments: TournamentViews,
  ) {}

  @Route('GET', ':id/places', { access: 'reader', summary: 'Every place after every round', returns: PlacesByRound })
  places(@PathId() id: string): Promise<PlacesByRound> {
    return this.queries.execute(new GetPlacesByRound(id));
  }

  @Route('GET', ':id/crosstable/download', { access: 'reader', summary: 'The crosstable as CSV' })
  async crosstable(
    @PathId() id: string,
    @Query({ schema: StandingsQuery }) when: StandingsQuery,
    @Reading() language: Language,
  ): Promise<StreamableFile> {
    const { state } = await this.tournaments.read(id);
    const text = crosstableCsv(await this.queries.execute(new GetCrosstable(id, when)), state, language);
    const name = (await this.texts.get<string>(streamOf(tournament, id))) ?? '';
    return textFile({ filename: `${fileStem([name, 'crosstable', ...momentInName(when)])}.csv`, text });
  }
}
