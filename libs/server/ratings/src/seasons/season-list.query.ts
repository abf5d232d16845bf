import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { listChanges, placesByEvening } from '@scorebook/competition';
import type { SeasonList, SeasonListQuery } from '@scorebook/contracts';
import {
  listsDiffer,
  refuseInSeason,
  revisionsOf,
  season,
  type ListContent,
  type SeasonState,
} from '@scorebook/domain';
import { accepted, asAnswer, Streams, Views } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { convertedRules, inPoints, totalInPoints } from './hundredths';
import { REVISE_LISTS } from './revise-lists.process';
import { existing, SeasonReader } from './season-reader';

export class GetSeasonList extends Query<SeasonList> {
  constructor(
    readonly id: string,
    readonly request: SeasonListQuery,
  ) {
    super();
  }
}

@QueryHandler(GetSeasonList)
export class GetSeasonListHandler implements IQueryHandler<GetSeasonList> {
  constructor(
    private readonly people: People,
    private readonly reader: SeasonReader,
    private readonly streams: Streams,
    private readonly views: Views,
  ) {}

  async execute({ id, request }: GetSeasonList): Promise<SeasonList> {
    await this.views.preferablyAfter(REVISE_LISTS);
    const state = existing(await this.streams.stateOf(season, id));
    const revisions = revisionsOf(state, request);
    const { revision = null, rules, tournaments, rows } = await this.chosen(state, request);
    const earlier = revision === null ? revisions.at(-1) : revisions[revision - 2];
    const changes = earlier ? listChanges(earlier.rows, rows) : [];
    const places = placesByEvening(rules.best, tournaments, rows);
    const person = await this.people.lookUp([...rows, ...changes].map(({ player }) => player));
    const held = new Map((await this.reader.tournaments(tournaments)).map((each) => [each.id, each]));
    return asAnswer({
      kind: request.kind,
      category: request.category,
      revision,
      revisions: revisions.map(({ revision, at, cause, final }) => ({ revision, at, cause, final })),
      rules: convertedRules(rules, inPoints),
      tournaments: tournaments.flatMap((each) => held.get(each) ?? []),
      rows: rows.map((row) => ({
        ...totalInPoints(row),
        results: row.results.map((result) => ({ ...result, points: inPoints(result.points) })),
        name: person(row.player).name,
        places: places.get(row.player) ?? [],
      })),
      changes: changes.map(({ player, before, after }) => ({
        player,
        name: person(player).name,
        before: before && totalInPoints(before),
        after: after && totalInPoints(after),
      })),
    });
  }

  /** Without a revision asked for, it is the current list, which counts as the latest revision if the two are equal. */
  private async chosen(state: SeasonState, request: SeasonListQuery): Promise<ListContent & { revision?: number }> {
    const { revision } = request;
    const revisions = revisionsOf(state, request);
    if (revision !== undefined)
      return (
        revisions[revision - 1] ??
        accepted(refuseInSeason('season-revision-not-found', { revision, revisions: revisions.length }))
      );
    const [current = accepted<ListContent>(refuseInSeason('season-list-not-found'))] = await this.reader.currentLists(
      state,
      [request],
    );
    const latest = revisions.at(-1);
    return latest && !listsDiffer(latest, current) ? latest : current;
  }
}
