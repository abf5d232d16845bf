import { Controller, type StreamableFile } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type {
  ClubTable,
  ClubTableQuery,
  Leaderboard,
  LeaderboardQuery,
  MatchRatings,
  MatchRatingsQuery,
  MemberRatings,
  PlayerResults,
  PlayerResultsQuery,
  RatingHistory,
  RatingLists,
  SpeedQuery,
  Staleness,
  StartingRatings,
  SystemChoice,
} from '@scorebook/contracts';
import { csvOf } from '@scorebook/files';
import type { Wording } from '@scorebook/messages';
import { AcceptLanguage, Context, Route, textFile, type CommandContext } from '@scorebook/server-kernel';
import { csvWord } from '../csv-words';
import { GetClubTable } from './club-table.query';
import { GetMemberRatings, GetRatingHistory } from './member-ratings.queries';
import { GetPlayerResults } from './player-results.query';
import { ChooseRatingSystem, SetStartingRatings } from './rating.commands';
import { GetLeaderboard, GetMatchRatings, ListRatings } from './rating.queries';

@Controller()
export class RatingsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Route('GET /ratings')
  lists(): Promise<RatingLists> {
    return this.queries.execute(new ListRatings());
  }

  @Route('PUT /ratings/{kind}')
  choose(kind: string, { system }: SystemChoice, @Context() context: CommandContext): Promise<void> {
    return this.commands.execute(new ChooseRatingSystem(context, kind, system));
  }

  @Route('GET /ratings/{kind}/{variant}')
  leaderboard(kind: string, variant: string, filter: LeaderboardQuery & Staleness): Promise<Leaderboard> {
    return this.queries.execute(new GetLeaderboard({ kind, variant }, filter));
  }

  @Route('GET /ratings/{kind}/{variant}/download')
  async download(
    kind: string,
    variant: string,
    filter: LeaderboardQuery,
    @AcceptLanguage() wording: Wording,
  ): Promise<StreamableFile> {
    const { rows, on } = await this.leaderboard(kind, variant, filter);
    const header = wording.formatEach(csvWord, [
      'rank',
      'name',
      'rating',
      'provisional',
      'change',
      'places-gained',
      'games',
      'won',
      'drawn',
      'lost',
      'last-played',
    ]);
    const lines = rows.map(
      ({ rank, name, rating, provisional, change, moved, games, won, drawn, lost, lastPlayed }) => [
        ...[
          rank,
          name,
          Math.round(rating),
          wording.format(csvWord(provisional ? 'yes' : 'no')),
          Math.round(change),
          moved ?? '',
        ],
        ...[games, won, drawn, lost, lastPlayed ?? ''],
      ],
    );
    const stem = ['ratings', kind, variant, filter.speed, on].filter(Boolean).join('-');
    return textFile({ filename: `${stem}.csv`, text: csvOf([header, ...lines]) });
  }

  @Route('POST /ratings/{kind}/{variant}/starts')
  setStarts(kind: string, variant: string, body: StartingRatings, @Context() context: CommandContext): Promise<void> {
    return this.commands.execute(new SetStartingRatings(context, { kind, variant }, body));
  }

  @Route('GET /members/{id}/ratings')
  ofMember(id: string, staleness: Staleness): Promise<MemberRatings> {
    return this.queries.execute(new GetMemberRatings(id, staleness));
  }

  @Route('GET /members/{id}/ratings/{kind}/{variant}')
  history(id: string, kind: string, variant: string, { speed, stale }: Staleness & SpeedQuery): Promise<RatingHistory> {
    return this.queries.execute(new GetRatingHistory(id, { kind, variant, speed }, { stale }));
  }

  @Route('GET /members/{id}/results')
  results(id: string, filter: PlayerResultsQuery): Promise<PlayerResults> {
    return this.queries.execute(new GetPlayerResults(id, filter));
  }

  @Route('GET /matches/{id}/ratings')
  ofMatch(id: string, query: MatchRatingsQuery): Promise<MatchRatings> {
    return this.queries.execute(new GetMatchRatings(id, query));
  }

  @Route('GET /table')
  table({ kind }: ClubTableQuery): Promise<ClubTable> {
    return this.queries.execute(new GetClubTable(kind));
  }

  @Route('GET /table/download')
  async downloadTable({ kind }: ClubTableQuery, @AcceptLanguage() wording: Wording): Promise<StreamableFile> {
    const { rows } = await this.queries.execute(new GetClubTable(kind));
    const lines = rows.map(({ rank, name, played, won, drawn, lost }) => [rank, name ?? '', played, won, drawn, lost]);
    return textFile({
      filename: `table-${kind ?? 'all'}.csv`,
      text: csvOf([wording.formatEach(csvWord, ['rank', 'name', 'played', 'won', 'drawn', 'lost']), ...lines]),
    });
  }
}
