import { Controller } from '@nestjs/common';
import type { Overview, OwnStanding, OwnTables, OwnTablesQuery, OwnTournaments } from '@scorebook/contracts';
import { Context, Route, type CommandContext } from '@scorebook/server-kernel';
import { LiveViews } from '@scorebook/server-live';
import { OverviewView } from './overview.view';
import { OwnStandingView } from './own-standing.view';
import { OwnTablesView } from './own-tables.view';
import { OwnTournamentFinder, ownTournaments } from './own-tournament-finder';

/** What the phones show. */
@Controller()
export class ViewsController {
  constructor(
    private readonly finder: OwnTournamentFinder,
    private readonly overviewView: OverviewView,
    private readonly standingView: OwnStandingView,
    private readonly tablesView: OwnTablesView,
    private readonly views: LiveViews,
  ) {
    for (const view of [overviewView, standingView, tablesView]) views.offer(view);
  }

  @Route('GET /hall/overview')
  overview(): Promise<Overview> {
    return this.views.read(this.overviewView);
  }

  @Route('GET /hall/tables')
  tables({ tournament }: OwnTablesQuery, @Context() { actor }: CommandContext): Promise<OwnTables> {
    return this.views.read(this.tablesView, tournament, actor.id);
  }

  @Route('GET /tournaments/{id}/own-standing')
  standing(id: string, @Context() { actor }: CommandContext): Promise<OwnStanding> {
    return this.views.read(this.standingView, id, actor.id);
  }

  @Route('GET /hall/tournaments')
  async tournaments(@Context() { actor }: CommandContext): Promise<OwnTournaments> {
    return { items: ownTournaments(await this.finder.current(), actor.id).map((id) => ({ id })) };
  }
}
