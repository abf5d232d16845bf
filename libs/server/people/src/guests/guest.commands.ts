import { Command, CommandHandler, Query, QueryHandler, type ICommandHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Guest, GuestChange } from '@scorebook/contracts';
import { givenNameIn, isMemberId, isMinor, shortNameOf } from '@scorebook/domain';
import { UnitsOfWork, type CommandContext } from '@scorebook/server-kernel';
import { People } from '../names/people';
import { peopleRefusal } from '../refusals';
import { MemberRecords, type StoredRecord } from '../roster/member-records';

function guestRecord(records: MemberRecords, id: string): Promise<StoredRecord> {
  if (isMemberId(id)) throw peopleRefusal('person-not-found');
  return records.get(id);
}

export class GetGuest extends Query<Guest> {
  constructor(readonly id: string) {
    super();
  }
}

@QueryHandler(GetGuest)
export class GetGuestHandler implements IQueryHandler<GetGuest> {
  constructor(private readonly records: MemberRecords) {}

  async execute({ id }: GetGuest): Promise<Guest> {
    const { name, publicName } = await guestRecord(this.records, id);
    return { id, name, publicName };
  }
}

export class ChangeGuest extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
    readonly request: GuestChange,
  ) {
    super();
  }
}

@CommandHandler(ChangeGuest)
export class ChangeGuestHandler implements ICommandHandler<ChangeGuest> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly people: People,
    private readonly records: MemberRecords,
  ) {}

  execute({ context, id, request: { child, names } }: ChangeGuest): Promise<void> {
    return this.units.run(context, id, async (unit) => {
      const { name, details } = await guestRecord(this.records, id);
      const givenName = names ? givenNameIn(name, names) : details.givenName;
      // Nobody can edit the birth date that a file gave, so the official's word has to outweigh it.
      const overrules = details.born !== null && isMinor(details.born, unit.day) !== child;
      const shortName = overrules ? child && shortNameOf(name, givenName) : null;
      this.people.relyOn(unit, [id]);
      this.records.save(unit, [{ id, name, details: { ...details, child, givenName, shortName } }]);
    });
  }
}
