import { randomUUID } from 'node:crypto';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Created, MemberChange, NewMember } from '@scorebook/contracts';
import { changeRole, member, NO_DETAILS, type Details } from '@scorebook/domain';
import { Changes, type CommandContext } from '../platform/changes';
import { accepted } from '../platform/refusals';
import { loadAsAdmin } from './load-member';
import { MemberRecords } from './member-records';

function amended(current: Details, { categories, details }: MemberChange): Details {
  return { ...current, ...details, categories: [...new Set(categories ?? current.categories)] };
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
    private readonly records: MemberRecords,
  ) {}

  execute({ context, request }: AddMember): Promise<Created> {
    const id = randomUUID();
    return this.changes.run(context, id, (change) => {
      change.record(member, id, [{ type: 'member.joined', data: { role: request.role ?? 'player' } }]);
      this.records.save(change, [{ id, name: request.name, details: amended(NO_DETAILS, request) }]);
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
    private readonly records: MemberRecords,
  ) {}

  execute({ context, id, request }: ChangeMember): Promise<void> {
    return this.changes.run(context, id, async (change) => {
      const state = await loadAsAdmin(change, id);
      if (request.role) change.record(member, id, accepted(changeRole(state, request.role, context.actor)));
      const before = await this.records.get(id);
      const after = { id, name: request.name ?? before.name, details: amended(before.details, request) };
      if (this.records.recordChanges(change, before, after)) this.records.save(change, [after]);
    });
  }
}
