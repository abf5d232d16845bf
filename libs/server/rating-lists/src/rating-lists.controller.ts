import { Controller, Req } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type {
  FederationChanges,
  FederationRecord,
  FideList,
  FideListChange,
  FideLists,
  ListedPlayers,
  ListedPlayersQuery,
  RatingListUpload,
  Refresh,
  RefreshPreview,
  RefreshReport,
} from '@scorebook/contracts';
import { Context, Route, type CommandContext } from '@scorebook/server-kernel';
import type { FastifyRequest } from 'fastify';
import { ChangeFederationDetails, GetFederationRecord } from './people/federation-records';
import { PreviewRefresh, RefreshFromList } from './people/refresh';
import { ListLoader } from './store/list-loader';
import { ListShelf } from './store/list-shelf';
import { ListedPlayersReader } from './store/listed-players';

/** The lists record nothing in the log, so their own routes need no commands. */
@Controller()
export class RatingListsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly loader: ListLoader,
    private readonly players: ListedPlayersReader,
    private readonly queries: QueryBus,
    private readonly shelf: ListShelf,
  ) {}

  @Route('GET /rating-lists')
  list(): Promise<FideLists> {
    return this.shelf.overview();
  }

  @Route('POST /rating-lists')
  load(query: RatingListUpload, @Req() request: FastifyRequest): Promise<FideList> {
    return this.loader.load(request.raw, query);
  }

  @Route('PATCH /rating-lists/{id}')
  setMonth(id: string, { month }: FideListChange): Promise<void> {
    return this.shelf.setMonth(id, month);
  }

  @Route('DELETE /rating-lists/{id}')
  remove(id: string): Promise<void> {
    return this.shelf.remove(id);
  }

  @Route('GET /rating-lists/players')
  search({ q }: ListedPlayersQuery): Promise<ListedPlayers> {
    return this.players.search(q);
  }

  @Route('GET /rating-lists/refresh')
  preview(): Promise<RefreshPreview> {
    return this.queries.execute(new PreviewRefresh());
  }

  @Route('POST /rating-lists/refresh')
  refresh(body: Refresh, @Context() context: CommandContext): Promise<RefreshReport> {
    return this.commands.execute(new RefreshFromList(context, body));
  }

  @Route('GET /people/{id}/federation')
  record(id: string): Promise<FederationRecord> {
    return this.queries.execute(new GetFederationRecord(id));
  }

  @Route('PATCH /federation-details')
  change(body: FederationChanges, @Context() context: CommandContext): Promise<void> {
    return this.commands.execute(new ChangeFederationDetails(context, body));
  }
}
