import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { writeTrf } from '@scorebook/competition';
import type { TournamentFileQuery } from '@scorebook/contracts';
import type { Actor } from '@scorebook/domain';
import type { GameFile } from '@scorebook/server-play';
import { TournamentViews } from '../views/tournament-views';
import { TournamentTrf } from './tournament-trf';

export class DownloadTournament extends Query<GameFile> {
  constructor(
    readonly viewer: Actor | null,
    readonly id: string,
    readonly request: TournamentFileQuery,
  ) {
    super();
  }
}

@QueryHandler(DownloadTournament)
export class DownloadTournamentHandler implements IQueryHandler<DownloadTournament> {
  constructor(
    private readonly files: TournamentTrf,
    private readonly tournaments: TournamentViews,
  ) {}

  async execute({ viewer, id, request: { format, results } }: DownloadTournament): Promise<GameFile> {
    const { state } = await this.tournaments.read(id);
    const { trf, stem } = await this.files.describe(viewer, state, results === 'rating');
    return { filename: `${stem}.trf`, text: writeTrf(trf, format === 'trf16' ? format : 'trf2026') };
  }
}
