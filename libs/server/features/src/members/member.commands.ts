import { randomUUID } from 'node:crypto';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Created, MemberChange, NewMember } from '@scorebook/contracts';
import { changeRole, eraseMember, isMemberId, member, type MemberState } from '@scorebook/domain';
import type { Sql } from '@scorebook/event-store';
import { Credentials } from '../identity/credentials';
import type { Change } from '../platform/change';
import { Changes, type CommandContext } from '../platform/changes';
import { People } from '../platform/people';
import { accepted, refusal } from '../platform/refusals';
import { loadMember } from './load-member';

/** Reading the actor's own stream too means that two admins cannot remove each other at the same moment. */
async function loadAsAdmin(change: Change, id: string): Promise<MemberState> {
  const acting = isMemberId(change.actor.id) ? await loadMember(change, change.actor.id) : change.actor;
  if (acting.role !== 'admin') throw refusal('role-needed', { role: 'admin' });
  return loadMember(change, id);
}

export class AddMember extends Command<Created> {
  constructor(
    readonly context: CommandContext,
    readonly request: NewMember,
  ) {
    super();
  }
}

@CommandHandler(AddMember)
export class AddMemberHandler implements ICommandHandler<AddMember> {
  constructor(
    private readonly changes: Changes,
    private readonly people: People,
  ) {}

  execute({ context, request: { name, role = 'player' } }: AddMember): Promise<Created> {
    const id = randomUUID();
    return this.changes.run(context, id, (change) => {
      change.record(member, id, [{ type: 'member.joined', data: { role } }]);
      this.people.name(change, id, name);
      return { id };
    });
  }
}

export class ChangeMember extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
    readonly request: MemberChange,
  ) {
    super();
  }
}

@CommandHandler(ChangeMember)
export class ChangeMemberHandler implements ICommandHandler<ChangeMember> {
  constructor(
    private readonly changes: Changes,
    private readonly people: People,
  ) {}

  execute({ context, id, request: { name, role } }: ChangeMember): Promise<void> {
    return this.changes.run(context, id, async (change) => {
      const state = await loadAsAdmin(change, id);
      if (role) change.record(member, id, accepted(changeRole(state, role, context.actor)));
      if (name === undefined || name === (await this.people.lookUp([id]))(id).name) return;
      change.record(member, id, [{ type: 'member.renamed', data: {} }]);
      this.people.name(change, id, name);
    });
  }
}

export class EraseMember extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
  ) {
    super();
  }
}

/** A guest of the same name is most likely the same person, from a file imported before they joined. */
async function deletePersonalData(tx: Sql, id: string): Promise<void> {
  const namesakes = await tx.query<{ id: string }>(
    `SELECT id FROM people WHERE name_key = (SELECT name_key FROM people WHERE id = $1)`,
    [id],
  );
  const subjects = [id, ...namesakes.map((person) => person.id).filter((other) => !isMemberId(other))];
  await tx.query(`DELETE FROM people WHERE id = ANY($1)`, [subjects]);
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
