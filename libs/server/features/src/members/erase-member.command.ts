import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { eraseMember, isMemberId, member } from '@scorebook/domain';
import type { Sql } from '@scorebook/event-store';
import { Credentials } from '../identity/credentials';
import { Changes, type CommandContext } from '../platform/changes';
import { accepted } from '../platform/refusals';
import { loadAsAdmin } from './load-member';

export class EraseMember extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
  ) {
    super();
  }
}

/** A guest of the same name is most likely the same person, from a file imported before they joined. */
async function subjectsOf(tx: Sql, id: string): Promise<string[]> {
  const own = await tx.query<{ id: string; name_key: string }>(
    `SELECT id, name_key FROM people WHERE $1 IN (id, merged_into)`,
    [id],
  );
  const namesakes = await tx.query<{ id: string }>(
    `SELECT id FROM people WHERE name_key = ANY($1) AND merged_into IS NULL`,
    [own.map((person) => person.name_key)],
  );
  return [id, ...[...own, ...namesakes.filter((person) => !isMemberId(person.id))].map((person) => person.id)];
}

async function deletePersonalData(tx: Sql, id: string): Promise<void> {
  const subjects = await subjectsOf(tx, id);
  for (const table of ['people', 'member_details'])
    await tx.query(`DELETE FROM ${table} WHERE id = ANY($1)`, [subjects]);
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
  ) {}

  execute({ context, id }: EraseMember): Promise<void> {
    return this.changes.run(context, id, async (change) => {
      change.record(member, id, accepted(eraseMember(await loadAsAdmin(change, id), context.actor)));
      this.credentials.revokeAll(change, id);
      change.alongside((tx) => deletePersonalData(tx, id));
    });
  }
}
