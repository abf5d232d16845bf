import { setTimeout as sleep } from 'node:timers/promises';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { ExploredGame, ExploredPosition, PositionQuery } from '@scorebook/contracts';
import { Database, Subscriptions } from '@scorebook/event-store';
import { DEPTH, questionAbout, type Colour, type FoundGame, type PlayerFilter } from '@scorebook/explorer';
import { accepted, refusal, Views } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { MatchEntity, MATCHES, MatchSummaries } from '@scorebook/server-play';
import { Any } from 'typeorm';
import { EXPLORER } from './explorer.projection';
import { Openings } from './openings';

const STALE_PATIENCE_MS = 300;

export class ExplorePosition extends Query<ExploredPosition> {
  constructor(readonly request: PositionQuery) {
    super();
  }
}

@QueryHandler(ExplorePosition)
export class ExplorePositionHandler implements IQueryHandler<ExplorePosition> {
  constructor(
    private readonly database: Database,
    private readonly openings: Openings,
    private readonly people: People,
    private readonly subscriptions: Subscriptions,
    private readonly summaries: MatchSummaries,
    private readonly views: Views,
  ) {}

  async execute({ request }: ExplorePosition): Promise<ExploredPosition> {
    const { kind, limit, stale } = request;
    const question = accepted(questionAbout(request));
    const { variant, turn } = question;
    const player = await this.playerFilter(request, turn);
    const updating = !(await (stale ? this.catchUpBriefly() : this.catchUp()));
    const { total, moves, games } = this.openings.index.explore(kind, variant, question, limit, player);
    return { turn, total, moves: [...moves], games: await this.named(games), depth: DEPTH, updating };
  }

  private async playerFilter(request: PositionQuery, turn: Colour | null): Promise<PlayerFilter | undefined> {
    const { player, side } = request;
    if (!player) {
      if (side) throw refusal('invalid-request', { problems: 'side needs a player' });
      return undefined;
    }
    const isColour = side === 'white' || side === 'black';
    if (isColour && turn === null)
      throw refusal('invalid-request', { problems: `side must be to-move or waiting in ${request.kind}` });
    return { ids: await this.people.idsOf(player), toMove: side && side === (isColour ? turn : 'to-move') };
  }

  private async catchUp(): Promise<true> {
    await this.views.current(EXPLORER, MATCHES);
    await this.openings.refresh();
    return true;
  }

  /** Says whether it got there. */
  private async catchUpBriefly(): Promise<boolean> {
    const projected = (await this.subscriptions.catchUp([EXPLORER, MATCHES], STALE_PATIENCE_MS)) !== null;
    const refreshed = this.openings.refresh().then(() => projected);
    return Promise.race([refreshed, sleep(STALE_PATIENCE_MS, false, { ref: false })]);
  }

  private async named(games: readonly FoundGame[]): Promise<ExploredGame[]> {
    if (games.length === 0) return [];
    const where = { id: Any(games.map(({ match }) => match)) };
    const rows = await this.database.repository(MatchEntity).pick(['summary'], { where });
    const bare = rows.map(({ summary }) => summary);
    const summaries = new Map(bare.map(await this.summaries.namer(bare)).map((each) => [each.id, each]));
    return games.flatMap(({ match, game, step, seat, winner, played }) => {
      const summary = summaries.get(match);
      if (!summary) return [];
      const { people, partners, playedOn, tournament, event } = summary;
      const where = tournament?.name ?? event;
      return {
        match,
        game,
        step,
        people,
        partners,
        toMove: seat,
        winner,
        playedOn,
        event: where,
        move: null,
        ...played,
      };
    });
  }
}
