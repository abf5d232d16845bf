import { Command, CommandHandler, Query, QueryHandler, type ICommandHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Refresh, RefreshPreview, RefreshReport } from '@scorebook/contracts';
import { isMemberId, type Details } from '@scorebook/domain';
import { detailsFromList } from '@scorebook/federation/listed';
import { UnitsOfWork, type CommandContext } from '@scorebook/server-kernel';
import { MemberRecords, type MemberRecord } from '@scorebook/server-people';
import { listRefusal } from '../refusals';
import { ListedPlayersReader } from '../store/listed-players';
import { FederationWriter } from './federation-records';
import { offersFor, planRefresh, speedsOf, tagOf } from './refresh-plan';

/** Each costs a search, and an archive of games can bring thousands of guests. */
const MOST_SOUGHT_BY_NAME = 1000;

export class PreviewRefresh extends Query<RefreshPreview> {}

@QueryHandler(PreviewRefresh)
export class PreviewRefreshHandler implements IQueryHandler<PreviewRefresh> {
  constructor(
    private readonly reader: ListedPlayersReader,
    private readonly records: MemberRecords,
  ) {}

  execute(): Promise<RefreshPreview> {
    return this.reader.reading(async (lists) => {
      if (lists.length === 0) throw listRefusal('no-list');
      const records = await this.records.withDetails();
      const { listed: _listed, ...plan } = await planRefresh(this.reader, lists, records);
      const sought = new Set<MemberRecord>(
        records
          .filter(({ details }) => details.fideId === null)
          .sort((first, second) => Number(isMemberId(second.id)) - Number(isMemberId(first.id)))
          .slice(0, MOST_SOUGHT_BY_NAME),
      );
      return {
        ...plan,
        offers: [...plan.offers, ...(await offersFor(this.reader, lists, records, (each) => sought.has(each)))],
      };
    });
  }
}

export class RefreshFromList extends Command<RefreshReport> {
  constructor(
    readonly context: CommandContext,
    readonly request: Refresh,
  ) {
    super();
  }
}

@CommandHandler(RefreshFromList)
export class RefreshFromListHandler implements ICommandHandler<RefreshFromList> {
  constructor(
    private readonly reader: ListedPlayersReader,
    private readonly records: MemberRecords,
    private readonly units: UnitsOfWork,
    private readonly writer: FederationWriter,
  ) {}

  execute({ context, request }: RefreshFromList): Promise<RefreshReport> {
    return this.units.run(context, 'rating-lists', async (unit) => ({
      changed: await this.writer.change(unit, await this.changes(request)),
    }));
  }

  private changes({ tag, confirmed }: Refresh): Promise<Map<string, (own: Details) => Partial<Details>>> {
    return this.reader.reading(async (lists) => {
      if (lists.length === 0) throw listRefusal('no-list');
      if (tag !== undefined && tag !== tagOf(lists)) throw listRefusal('list-changed');
      const byPerson = new Map((await planRefresh(this.reader, lists, await this.records.withDetails())).listed);
      const found = await this.reader.find(
        lists,
        confirmed.map(({ fideId }) => fideId),
      );
      for (const { person, fideId } of confirmed) {
        const listed = found.get(fideId);
        if (!listed) throw listRefusal('id-not-listed', { id: fideId });
        byPerson.set(person, listed);
      }
      return new Map([...byPerson].map(([id, listed]) => [id, (own) => detailsFromList(listed, own, speedsOf(lists))]));
    });
  }
}
