import { Command, CommandHandler, Query, QueryHandler, type ICommandHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Injectable } from '@nestjs/common';
import type { FederationChanges, FederationRecord } from '@scorebook/contracts';
import { distinctRatings, isMemberId, member, refuseDetails, type Details } from '@scorebook/domain';
import { RefusalError } from '@scorebook/games-core';
import { UnitsOfWork, type CommandContext, type UnitOfWork } from '@scorebook/server-kernel';
import { federationDetailsOf, MemberRecords, People, peopleRefusal, type MemberRecord } from '@scorebook/server-people';
import { listRefusal } from '../refusals';

function settled(details: Details): Details {
  const { outsideId, fideId, nationalId, outsideRatings } = details;
  const placed = outsideId !== null && (outsideId.replace(/^0+/, '') === fideId || outsideId === nationalId);
  return { ...details, outsideId: placed ? null : outsideId, outsideRatings: distinctRatings(outsideRatings) };
}

function refuseTwins(records: readonly MemberRecord[]): void {
  const holders = new Map<string, string>();
  for (const { id, name, details } of records) {
    if (details.fideId === null || !isMemberId(id)) continue;
    const first = holders.get(details.fideId);
    if (first !== undefined) throw listRefusal('id-given-twice', { id: details.fideId, first, second: name });
    holders.set(details.fideId, name);
  }
}

@Injectable()
export class FederationWriter {
  constructor(
    private readonly people: People,
    private readonly records: MemberRecords,
  ) {}

  /** Gives how many were changed. Each change is applied to the details as they are once the members' streams are held. */
  async change(unit: UnitOfWork, changes: ReadonlyMap<string, (own: Details) => Partial<Details>>): Promise<number> {
    const ids = [...changes.keys()];
    for (const id of ids.filter(isMemberId)) await unit.load(member, id);
    const stored = await this.records.find(ids);
    const pairs = [...changes].map(([id, change]) => {
      const before = stored.get(id);
      if (!before) throw peopleRefusal('person-not-found');
      const details = settled({ ...before.details, ...change(before.details) });
      if (details.born && details.born !== before.details.born && details.born > unit.day)
        throw new RefusalError(refuseDetails('born-in-future', { born: details.born }).refusal);
      return { before, after: { ...before, details } };
    });
    const changed = pairs.filter(({ before, after }) => this.records.recordChanges(unit, before, after));
    const newIds = changed.flatMap(({ before, after }) =>
      before.details.fideId === after.details.fideId ? [] : after,
    );
    refuseTwins(newIds);
    this.people.relyOn(unit, ids);
    this.records.save(
      unit,
      changed.map(({ after }) => after),
    );
    this.records.claimFideIds(unit, newIds);
    return changed.length;
  }
}

export class ChangeFederationDetails extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly request: FederationChanges,
  ) {
    super();
  }
}

@CommandHandler(ChangeFederationDetails)
export class ChangeFederationDetailsHandler implements ICommandHandler<ChangeFederationDetails> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly writer: FederationWriter,
  ) {}

  execute({ context, request: { people } }: ChangeFederationDetails): Promise<void> {
    return this.units.run(context, people[0]?.id ?? 'federation', async (unit) => {
      await this.writer.change(unit, new Map(people.map(({ id, ...change }) => [id, () => change])));
    });
  }
}

export class GetFederationRecord extends Query<FederationRecord> {
  constructor(readonly id: string) {
    super();
  }
}

@QueryHandler(GetFederationRecord)
export class GetFederationRecordHandler implements IQueryHandler<GetFederationRecord> {
  constructor(private readonly people: People) {}

  async execute({ id: asked }: GetFederationRecord): Promise<FederationRecord> {
    const record = (await this.people.recordsOf([asked])).get(asked);
    if (!record) throw peopleRefusal('person-not-found');
    const { id, name, details } = record;
    return { id, name, ...federationDetailsOf(details), born: details.born, outsideId: details.outsideId };
  }
}
