import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { NewPassword, PersonalLink } from '@scorebook/contracts';
import { holds, member } from '@scorebook/domain';
import type { SignIn } from '../http/route';
import { loadMember } from '../members/load-member';
import type { Change } from '../platform/change';
import { Changes, type CommandContext } from '../platform/changes';
import { refusal } from '../platform/refusals';
import { Credentials } from './credentials';

async function loadOwnOrAsAdmin(change: Change, id: string): Promise<void> {
  if (change.actor.id !== id && !holds(change.actor, 'admin')) throw refusal('not-your-account');
  await loadMember(change, id);
}

export class IssueLink extends Command<PersonalLink> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
  ) {
    super();
  }
}

@CommandHandler(IssueLink)
export class IssueLinkHandler implements ICommandHandler<IssueLink> {
  constructor(
    private readonly changes: Changes,
    private readonly credentials: Credentials,
  ) {}

  execute({ context, id }: IssueLink): Promise<PersonalLink> {
    return this.changes.run(context, id, async (change) => {
      await loadOwnOrAsAdmin(change, id);
      return this.credentials.issueLink(change, id);
    });
  }
}

export class SetPassword extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
    readonly request: NewPassword,
    readonly signIn: SignIn | null,
  ) {
    super();
  }
}

@CommandHandler(SetPassword)
export class SetPasswordHandler implements ICommandHandler<SetPassword> {
  constructor(
    private readonly changes: Changes,
    private readonly credentials: Credentials,
  ) {}

  execute({ context, id, request, signIn }: SetPassword): Promise<void> {
    return this.changes.run(context, id, async (change) => {
      await loadOwnOrAsAdmin(change, id);
      // Signing in by personal link is the way back for someone who has lost their password.
      const mustKnowIt = context.actor.id === id && signIn?.method === 'password';
      if (mustKnowIt && !(await this.credentials.knowsPassword(id, request.currentPassword)))
        throw refusal('wrong-current-password');
      await this.credentials.setPassword(change, id, request.username, request.password);
      this.credentials.endSessions(change, id, signIn?.token);
    });
  }
}

export class Revoke extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
    readonly what: 'sessions' | 'everything',
  ) {
    super();
  }
}

@CommandHandler(Revoke)
export class RevokeHandler implements ICommandHandler<Revoke> {
  constructor(
    private readonly changes: Changes,
    private readonly credentials: Credentials,
  ) {}

  execute({ context, id, what }: Revoke): Promise<void> {
    return this.changes.run(context, id, async (change) => {
      await loadOwnOrAsAdmin(change, id);
      change.record(member, id, [
        { type: what === 'sessions' ? 'member.signed-out-everywhere' : 'member.access-revoked', data: {} },
      ]);
      if (what === 'sessions') this.credentials.endSessions(change, id);
      else this.credentials.revokeAll(change, id);
    });
  }
}
