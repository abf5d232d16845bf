import { Controller } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import type { ArenaPlaying, ArenaTable, ArenaTableQuery, OwnArena } from '@scorebook/contracts';
import { Context, Route, type CommandContext, type SharedAnswer } from '@scorebook/server-kernel';
import { LiveViews } from '@scorebook/server-live';
import { StandingsReader, TournamentParts } from '@scorebook/server-tournaments';
import { arenaTable } from './arena-table';
import { OwnArenaView } from './own-arena.view';
import { SetPlaying } from './set-playing.command';

@Controller()
export class ArenaController {
  constructor(
    private readonly commands: CommandBus,
    private readonly ownView: OwnArenaView,
    private readonly parts: TournamentParts,
    private readonly standings: StandingsReader,
    private readonly views: LiveViews,
  ) {
    views.offer(ownView);
  }

  @Route('GET /tournaments/{id}/arena')
  table(id: string, { at, top }: ArenaTableQuery): Promise<SharedAnswer<ArenaTable>> {
    return this.standings.share(`arena ${top}`, id, { at, position: 'tournament' }, async ({ state, rows }) => {
      const { entrants } = await this.parts.read(id);
      const table = arenaTable(state, rows, entrants.entrants);
      return { ...table, rows: table.rows.slice(0, top) };
    });
  }

  @Route('GET /tournaments/{id}/arena/own')
  own(id: string, @Context() { actor }: CommandContext): Promise<OwnArena> {
    return this.views.read(this.ownView, id, actor.id);
  }

  @Route('PUT /tournaments/{id}/arena/own')
  setPlaying(id: string, body: ArenaPlaying, @Context() context: CommandContext): Promise<void> {
    return this.commands.execute(new SetPlaying(context, id, body));
  }
}
