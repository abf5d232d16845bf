import { Controller, StreamableFile } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { PlacesByRound, RoundScores, StandingsQuery } from '@scorebook/contracts';
import { streamOf, tournament } from '@scorebook/domain';
import type { Wording } from '@scorebook/messages';
import { AcceptLanguage, Route, textFile, Texts, type SharedAnswer } from '@scorebook/server-kernel';
import { fileStem } from '@scorebook/server-play';
import { TournamentViews } from '../views/tournament-views';
import { crosstableCsv } from './crosstable-csv';
import { ShowPlacesByRound } from './places-by-round.query';
import { asOfSuffix } from './standings-csv.query';
import { GetCrosstable } from './standings.queries';
import { ShowRoundScores } from './round-scores.query';

@Controller()
export class TournamentTablesController {
  constructor(
    private readonly queries: QueryBus,
    private readonly texts: Texts,
    private readonly tournaments: TournamentViews,
  ) {}

  @Route('GET /tournaments/{id}/places')
  places(id: string): Promise<SharedAnswer<PlacesByRound>> {
    return this.queries.execute(new ShowPlacesByRound(id));
  }

  @Route('GET /tournaments/{id}/rounds/{round}/scores')
  scores(id: string, round: number): Promise<SharedAnswer<RoundScores>> {
    return this.queries.execute(new ShowRoundScores(id, round));
  }

  @Route('GET /tournaments/{id}/crosstable/download')
  async crosstable(id: string, when: StandingsQuery, @AcceptLanguage() wording: Wording): Promise<StreamableFile> {
    const { state } = await this.tournaments.read(id);
    const text = crosstableCsv(await this.queries.execute(new GetCrosstable(id, when)), state, wording);
    const name = (await this.texts.get<string>(streamOf(tournament, id))) ?? '';
    return textFile({ filename: `${fileStem([name, 'crosstable', ...asOfSuffix(when)])}.csv`, text });
  }
}
