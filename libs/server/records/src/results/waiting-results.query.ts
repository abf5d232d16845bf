import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { WaitingResult, WaitingResults } from '@scorebook/contracts';
import { holds, inPoints, type Actor } from '@scorebook/domain';
import { answersOpenTo } from '@scorebook/records';
import { People } from '@scorebook/server-people';
import { ResultFinder } from './result-finder';

export class ListWaitingResults extends Query<WaitingResults> {
  constructor(readonly viewer: Actor) {
    super();
  }
}

@QueryHandler(ListWaitingResults)
export class ListWaitingResultsHandler implements IQueryHandler<ListWaitingResults> {
  constructor(
    private readonly finder: ResultFinder,
    private readonly people: People,
  ) {}

  async execute({ viewer }: ListWaitingResults): Promise<WaitingResults> {
    const reports = await this.finder.reports(viewer.id, holds(viewer, 'arbiter'));
    const person = await this.people.lookUp(reports.flatMap(({ players }) => players));
    const items = reports.flatMap((seated): WaitingResult | [] => {
      const { state, players } = seated;
      const { id, game, settings, report } = state;
      if (!report) return [];
      return {
        id,
        kind: game.kind,
        variant: settings.variant,
        length: settings.length,
        people: [person(players[0]), person(players[1])],
        reporter: players[report.seat],
        winner: report.winner === null ? null : players[report.winner],
        score: report.score && inPoints(game, report.score),
        playedOn: report.playedOn,
        disputed: report.disputed,
        answers: answersOpenTo(seated, viewer),
      };
    });
    return { items };
  }
}
