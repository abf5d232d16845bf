import { Body, Controller, Param, Query, type StreamableFile } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import {
  ClubTable,
  ClubTableQuery,
  Leaderboard,
  LeaderboardQuery,
  MatchRatings,
  MemberRatings,
  PlayerResults,
  PlayerResultsQuery,
  RatingHistory,
  RatingLists,
  RatingPool,
  Slug,
  StartingRatings,
  SystemChoice,
} from '@scorebook/contracts';
import { csvOf } from '@scorebook/files';
import {
  AcceptLanguage,
  Context,
  headingsIn,
  PathId,
  Route,
  textFile,
  wordIn,
  type CommandContext,
  type Language,
} from '@scorebook/server-kernel';
import { GetClubTable } from './club-table.query';
import { GetMemberRatings, GetRatingHistory } from './member-ratings.queries';
import { GetPlayerResults } from './player-results.query';
import { ChooseRatingSystem, SetStartingRatings } from './rating.commands';
import { GetLeaderboard, GetMatchRatings, ListRatings } from './rating.queries';

function Word(name: keyof RatingPool): ParameterDecorator {
  return Param(name, { schema: Slug });
}

@Controller()
export class RatingsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Route('GET', 'ratings', {
    access: 'reader',
    summary: 'The rating lists, and the system of each game',
    returns: RatingLists,
  })
  lists(): Promise<RatingLists> {
    return this.queries.execute(new ListRatings());
  }

  @Route('PUT', 'ratings/:kind', {
    access: 'admin',
    summary: "Choose a game's rating system, and rate its whole past by it",
  })
  choose(
    @Context() context: CommandContext,
    @Word('kind') kind: string,
    @Body({ schema: SystemChoice }) { system }: SystemChoice,
  ): Promise<void> {
    return this.commands.execute(new ChooseRatingSystem(context, kind, system));
  }

  @Route('GET', 'ratings/:kind/:variant', {
    access: 'reader',
    summary: 'A leaderboard, now or as of a day',
    returns: Leaderboard,
  })
  leaderboard(
    @Word('kind') kind: string,
    @Word('variant') variant: string,
    @Query({ schema: LeaderboardQuery }) filter: LeaderboardQuery,
  ): Promise<Leaderboard> {
    return this.queries.execute(new GetLeaderboard({ kind, variant }, filter));
  }

  @Route('GET', 'ratings/:kind/:variant/download', { access: 'reader', summary: 'A leaderboard as CSV' })
  async download(
    @Word('kind') kind: string,
    @Word('variant') variant: string,
    @Query({ schema: LeaderboardQuery }) filter: LeaderboardQuery,
    @AcceptLanguage() language: Language,
  ): Promise<StreamableFile> {
    const { rows, on } = await this.leaderboard(kind, variant, filter);
    const header = headingsIn(language, [
      'Rank',
      'Name',
      'Rating',
      'Provisional',
      'Change',
      'Places gained',
      'Games',
      'Won',
      'Drawn',
      'Lost',
      'Last played',
    ]);
    const lines = rows.map(
      ({ rank, name, rating, provisional, change, moved, games, won, drawn, lost, lastPlayed }) => [
        ...[
          rank,
          name,
          Math.round(rating),
          wordIn(language, provisional ? 'yes' : 'no'),
          Math.round(change),
          moved ?? '',
        ],
        ...[games, won, drawn, lost, lastPlayed ?? ''],
      ],
    );
    return textFile({ filename: `ratings-${kind}-${variant}-${on}.csv`, text: csvOf([header, ...lines]) });
  }

  @Route('POST', 'ratings/:kind/:variant/starts', {
    access: 'arbiter',
    summary: 'Let members start from outside ratings',
  })
  setStarts(
    @Context() context: CommandContext,
    @Word('kind') kind: string,
    @Word('variant') variant: string,
    @Body({ schema: StartingRatings }) body: StartingRatings,
  ): Promise<void> {
    return this.commands.execute(new SetStartingRatings(context, { kind, variant }, body));
  }

  @Route('GET', 'members/:id/ratings', { access: 'reader', summary: "A member's ratings", returns: MemberRatings })
  ofMember(@PathId() id: string): Promise<MemberRatings> {
    return this.queries.execute(new GetMemberRatings(id));
  }

  @Route('GET', 'members/:id/ratings/:kind/:variant', {
    access: 'reader',
    summary: "A member's rating after each match",
    returns: RatingHistory,
  })
  history(@PathId() id: string, @Word('kind') kind: string, @Word('variant') variant: string): Promise<RatingHistory> {
    return this.queries.execute(new GetRatingHistory(id, { kind, variant }));
  }

  @Route('GET', 'members/:id/results', {
    access: 'reader',
    summary: "A member's results and figures, overall or against one opponent",
    returns: PlayerResults,
  })
  results(
    @PathId() id: string,
    @Query({ schema: PlayerResultsQuery }) filter: PlayerResultsQuery,
  ): Promise<PlayerResults> {
    return this.queries.execute(new GetPlayerResults(id, filter));
  }

  @Route('GET', 'matches/:id/ratings', {
    access: 'reader',
    summary: "A match's rating changes, with their arithmetic",
    returns: MatchRatings,
  })
  ofMatch(@PathId() id: string): Promise<MatchRatings> {
    return this.queries.execute(new GetMatchRatings(id));
  }

  @Route('GET', 'table', { access: 'reader', summary: 'The club table of matches won and lost', returns: ClubTable })
  table(@Query({ schema: ClubTableQuery }) { kind }: ClubTableQuery): Promise<ClubTable> {
    return this.queries.execute(new GetClubTable(kind));
  }

  @Route('GET', 'table/download', { access: 'reader', summary: 'The club table as CSV' })
  async downloadTable(
    @Query({ schema: ClubTableQuery }) { kind }: ClubTableQuery,
    @AcceptLanguage() language: Language,
  ): Promise<StreamableFile> {
    const { rows } = await this.queries.execute(new GetClubTable(kind));
    const lines = rows.map(({ rank, name, played, won, drawn, lost }) => [rank, name ?? '', played, won, drawn, lost]);
    return textFile({
      filename: `table-${kind ?? 'all'}.csv`,
      text: csvOf([headingsIn(language, ['Rank', 'Name', 'Played', 'Won', 'Drawn', 'Lost']), ...lines]),
    });
  }
}
