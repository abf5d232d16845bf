import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { closestTo, eraseMember, isMemberId, member } from '@scorebook/domain';
import type { Sql } from '@scorebook/event-store';
import { Credentials } from '../identity/credentials';
import { Changes, type CommandContext } from '../platform/changes';
import { People } from '../platform/people';
import { accepted, refusal } from '../platform/refusals';
import type { Directory, Known } from './directory';
import { DirectoryReader } from './directory-reader';
import { loadAsAdmin } from './load-member';
import { MemberRecords } from './member-records';
import { deletePeople } from './personal-data';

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
    .fits.concat(directory.guests.identify({ ...erased, outsideId: null }).fits);
  const fitting = byRule.filter((guest) => closestTo(guest, directory.members.identify(guest).fits).includes(erased));
  return [...fitting, ...directory.guestsRememberedAs(erased)]
    .filter((guest) => !directory.saidToDiffer(guest, erased))
    .map(({ id }) => id);
}

async function deletePersonalData(tx: Sql, id: string, guests: readonly string[]): Promise<void> {
  const rows = await tx.query<{ id: string }>(
    `SELECT id FROM people WHERE merged_into = $1 OR (id = ANY($2) AND merged_into IS NULL)`,
    [id, guests],
  );
  const subjects = [id, ...rows.map((row) => row.id)];
  await deletePeople(tx, subjects);
  // Importing the same file again would otherwise count its games twice, and bring the name back.
  await tx.query(
    `INSERT INTO import_fingerprints (fingerprint, match_id, subjects)
     SELECT nameless, match_id, '{}' FROM import_fingerprints WHERE subjects && $1 AND nameless IS NOT NULL ON CONFLICT DO NOTHING`,
    [subjects],
  );
  for (const table of ['texts', 'import_fingerprints', 'file_events'])
    await tx.query(`DELETE FROM ${table} WHERE subjects && $1`, [subjects]);
}

@CommandHandler(EraseMember)
export class EraseMemberHandler implements ICommandHandler<EraseMember> {
  constructor(
    private readonly changes: Changes,
    private readonly credentials: Credentials,
    private readonly directories: DirectoryReader,
  ) {}

  execute({ context, id }: EraseMember): Promise<void> {
    return this.changes.run(context, id, async (change) => {
      change.record(member, id, accepted(eraseMember(await loadAsAdmin(change, id), context.actor)));
      this.credentials.revokeAll(change, id);
      const directory = await this.directories.read();
      const erased = directory.get(id);
      const guests = erased ? guestsWhoAre(directory, erased) : [];
      change.alongside((tx) => deletePersonalData(tx, id, guests));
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
    private readonly changes: Changes,
    private readonly people: People,
    private readonly records: MemberRecords,
  ) {}

  execute({ context, id }: EraseGuest): Promise<void> {
    return this.changes.run(context, id, async (change) => {
      if (isMemberId(id)) throw refusal('person-not-found');
      await this.records.get(id);
      await change.load(member, id);
      // The event is what has the backups renewed.
      change.record(member, id, [{ type: 'member.erased', data: {} }]);
      this.people.relyOn(change, [id]);
      change.alongside((tx) => deletePersonalData(tx, id, []));
    });
  }
}
