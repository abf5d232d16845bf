import { randomUUID } from 'node:crypto';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Created, MemberChange, NewMember } from '@scorebook/contracts';
import {
  changeRole,
  givenNameIn,
  isMemberId,
  member,
  NO_DETAILS,
  refuseDetails,
  type Details,
  type MemberState,
} from '@scorebook/domain';
import { Credentials } from '../identity/credentials';
import type { Change } from '../platform/change';
import { Changes, type CommandContext } from '../platform/changes';
import { accepted, RefusalError } from '../platform/refusals';
import { loadAsAdmin } from './load-member';
import { MemberRecords } from './member-records';

function amended(current: Details, name: string, { categories, details, names }: MemberChange, day: string): Details {
  if (details?.born && details.born > day)
    throw new RefusalError(refuseDetails('born-in-future', { born: details.born }).refusal);
  const givenName = names ? givenNameIn(name, names) : current.givenName;
  return { ...current, ...details, givenName, categories: [...new Set(categories ?? current.categories)] };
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
      this.records.save(change, [
        { id, name: request.name, details: amended(NO_DETAILS, request.name, request, change.day) },
      ]);
      return { id };
    });
  }
}

/** An arbiter who kept a player's card must not become an admin when that player does. */
async function letInByLesser(change: Change, { id, letInBy }: MemberState): Promise<boolean> {
  for (const giver of letInBy.filter((each) => each !== id && isMemberId(each)))
    if ((await change.load(member, giver))?.role !== 'admin') return true;
  return false;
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
    private readonly credentials: Credentials,
    private readonly records: MemberRecords,
  ) {}

  execute({ context, id, request }: ChangeMember): Promise<void> {
    return this.changes.run(context, id, async (change) => {
      const state = await loadAsAdmin(change, id);
      if (request.role) change.record(member, id, accepted(changeRole(state, request.role, context.actor)));
      if (request.role === 'admin' && state.role !== 'admin' && (await letInByLesser(change, state))) {
        change.record(member, id, [{ type: 'member.access-revoked', data: {} }]);
        this.credentials.revokeAll(change, id);
      }
      const before = await this.records.get(id);
      const name = request.name ?? before.name;
      const after = { id, name, details: amended(before.details, name, request, change.day) };
      if (this.records.recordChanges(change, before, after)) this.records.save(change, [after]);
    });
  }
}
