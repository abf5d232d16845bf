import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { differenceOf, isMemberId, member, mergeMembers, withGapsFilled } from '@scorebook/domain';
import type { Sql } from '@scorebook/event-store';
import { accepted, UnitsOfWork, type CommandContext } from '@scorebook/server-kernel';
import { IsNull } from 'typeorm';
import { rememberChoices, spellingOf } from '../directory/identity-choices';
import { MemberDetailsEntity } from '../entities/member-details.entity';
import { PersonEntity } from '../entities/person.entity';
import { Credentials } from '../identity/credentials';
import { peopleRefusal } from '../refusals';
import { loadAsAdmin, loadMember } from '../roster/load-member';
import { MemberRecords } from '../roster/member-records';
import { SharedPastReader } from './shared-past';

export class MergeMembers extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly survivor: string,
    readonly duplicate: string,
  ) {
    super();
  }
}

async function redirect(tx: Sql, duplicate: string, survivor: string): Promise<void> {
  // A guest has no stream whose version would stop two merges at the same moment.
  const where = [{ id: duplicate, mergedInto: IsNull() }, { mergedInto: duplicate }];
  const { affected } = await tx.repository(PersonEntity).update(where, { mergedInto: survivor });
  if (!affected) throw peopleRefusal('person-not-found');
  await tx.repository(MemberDetailsEntity).delete({ id: duplicate });
}

@CommandHandler(MergeMembers)
export class MergeMembersHandler implements ICommandHandler<MergeMembers> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly credentials: Credentials,
    private readonly past: SharedPastReader,
    private readonly records: MemberRecords,
  ) {}

  execute({ context, survivor, duplicate }: MergeMembers): Promise<void> {
    return this.units.run(context, survivor, async (unit) => {
      await loadAsAdmin(unit, survivor);
      if (isMemberId(duplicate)) await loadMember(unit, duplicate);
      const [kept, going] = [await this.records.get(survivor), await this.records.get(duplicate)];
      const past = await this.past.read(unit, survivor, duplicate);
      const { ofSurvivor, ofDuplicate } = accepted(mergeMembers(survivor, duplicate, past, context.actor));

      unit.record(member, survivor, [ofSurvivor]);
      if (isMemberId(duplicate)) unit.record(member, duplicate, [ofDuplicate]);
      this.credentials.revokeAll(unit, duplicate);
      unit.alongside((tx) => redirect(tx, duplicate, survivor));
      // The member keeps their own id and birth date, so a file that has the other's would not find them by the rule.
      if (differenceOf(kept.details, going.details)) {
        const spelling = spellingOf({ ...going.details, names: [going.name] });
        rememberChoices(unit, [{ person: survivor, spelling }], null);
      }
      const merged = { ...kept, details: withGapsFilled(kept.details, going.details) };
      this.records.recordChanges(unit, kept, merged);
      this.records.save(unit, [merged]);
    });
  }
}
