import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { differenceOf, isMemberId, member, mergeMembers, withGapsFilled } from '@scorebook/domain';
import type { Sql } from '@scorebook/event-store';
import { Credentials } from '../identity/credentials';
import { Changes, type CommandContext } from '../platform/changes';
import { accepted, refusal } from '../platform/refusals';
import { rememberChoices, spellingOf } from './identity-choices';
import { loadAsAdmin, loadMember } from './load-member';
import { MemberRecords } from './member-records';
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
  const moved = await tx.query(
    `UPDATE people SET merged_into = $2 WHERE (id = $1 AND merged_into IS NULL) OR merged_into = $1 RETURNING id`,
    [duplicate, survivor],
  );
  if (moved.length === 0) throw refusal('person-not-found');
  await tx.query(`DELETE FROM member_details WHERE id = $1`, [duplicate]);
}

@CommandHandler(MergeMembers)
export class MergeMembersHandler implements ICommandHandler<MergeMembers> {
  constructor(
    private readonly changes: Changes,
    private readonly credentials: Credentials,
    private readonly past: SharedPastReader,
    private readonly records: MemberRecords,
  ) {}

  execute({ context, survivor, duplicate }: MergeMembers): Promise<void> {
    return this.changes.run(context, survivor, async (change) => {
      await loadAsAdmin(change, survivor);
      if (isMemberId(duplicate)) await loadMember(change, duplicate);
      const [kept, going] = [await this.records.get(survivor), await this.records.get(duplicate)];
      const past = await this.past.read(change, survivor, duplicate);
      const { ofSurvivor, ofDuplicate } = accepted(mergeMembers(survivor, duplicate, past, context.actor));

      change.record(member, survivor, [ofSurvivor]);
      if (isMemberId(duplicate)) change.record(member, duplicate, [ofDuplicate]);
      this.credentials.revokeAll(change, duplicate);
      change.alongside((tx) => redirect(tx, duplicate, survivor));
      // The member keeps their own id and birth date, so a file that has the other's would not find them by the rule.
      if (differenceOf(kept.details, going.details)) {
        const spelling = spellingOf({ ...going.details, names: [going.name] });
        rememberChoices(change, [{ person: survivor, spelling }], null);
      }
      const merged = { ...kept, details: withGapsFilled(kept.details, going.details) };
      this.records.recordChanges(change, kept, merged);
      this.records.save(change, [merged]);
    });
  }
}
