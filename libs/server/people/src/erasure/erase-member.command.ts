import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { closestTo, eraseMember, isMemberId, member } from '@scorebook/domain';
import type { Sql } from '@scorebook/event-store';
import { accepted, eraseFrom, Features, UnitsOfWork, type CommandContext } from '@scorebook/server-kernel';
import { Any, IsNull } from 'typeorm';
import type { Directory, Known } from '../directory/directory';
import { DirectoryReader } from '../directory/directory-reader';
import { PersonEntity } from '../entities/person.entity';
import { People } from '../names/people';
import { peopleRefusal } from '../refusals';
import { loadAsAdmin } from '../roster/load-member';
import { MemberRecords } from '../roster/member-records';

export class EraseMember extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
  ) {
    super();
  }
}

/**
 * A guest whom the rule takes for this member is most likely the same person, from a file imported before they joined.
 * One who fits another member better stays.
 */
function guestsWhoAre(directory: Directory, erased: Known): string[] {
  const byRule = directory.guests
    .identify(erased)
    .fits.concat(directory.guests.identify({ ...erased, outsideId: null, fideId: null, nationalId: null }).fits);
  const fitting = byRule.filter((guest) => closestTo(guest, directory.members.identify(guest).fits).includes(erased));
  return [...fitting, ...directory.guestsRememberedAs(erased)]
    .filter((guest) => !directory.saidToDiffer(guest, erased))
    .map(({ id }) => id);
}

/** Also erases the guests, and everyone who was merged into the person. */
async function erasePerson({ tables }: Features, tx: Sql, id: string, guests: readonly string[]): Promise<void> {
  const where = [{ mergedInto: id }, { id: Any(guests), mergedInto: IsNull() }];
  const rows = await tx.repository(PersonEntity).pick(['id'], { where });
  await eraseFrom(tables, tx, [id, ...rows.map((row) => row.id)]);
}

@CommandHandler(EraseMember)
export class EraseMemberHandler implements ICommandHandler<EraseMember> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly directories: DirectoryReader,
    private readonly features: Features,
  ) {}

  execute({ context, id }: EraseMember): Promise<void> {
    return this.units.run(context, id, async (unit) => {
      unit.record(member, id, accepted(eraseMember(await loadAsAdmin(unit, id), context.actor)));
      const directory = await this.directories.read();
      const erased = directory.get(id);
      const guests = erased ? guestsWhoAre(directory, erased) : [];
      unit.alongside((tx) => erasePerson(this.features, tx, id, guests));
    });
  }
}

export class EraseGuest extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
  ) {
    super();
  }
}

@CommandHandler(EraseGuest)
export class EraseGuestHandler implements ICommandHandler<EraseGuest> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly features: Features,
    private readonly people: People,
    private readonly records: MemberRecords,
  ) {}

  execute({ context, id }: EraseGuest): Promise<void> {
    return this.units.run(context, id, async (unit) => {
      if (isMemberId(id)) throw peopleRefusal('person-not-found');
      await this.records.get(id);
      await unit.load(member, id);
      // This event makes the backups be written again without the guest.
      unit.record(member, id, [{ type: 'member.erased', data: {} }]);
      this.people.relyOn(unit, [id]);
      unit.alongside((tx) => erasePerson(this.features, tx, id, []));
    });
  }
}
