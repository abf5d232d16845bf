import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { NewPassword, PersonalLink } from '@scorebook/contracts';
import { holds, member } from '@scorebook/domain';
import { UnitsOfWork, type CommandContext, type SignIn, type UnitOfWork } from '@scorebook/server-kernel';
import { peopleRefusal } from '../refusals';
import { loadMember } from '../roster/load-member';
import { Credentials } from './credentials';

async function loadOwnOrAsAdmin(unit: UnitOfWork, id: string): Promise<void> {
  if (unit.actor.id !== id && !holds(unit.actor, 'admin')) throw peopleRefusal('not-your-account');
  await loadMember(unit, id);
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
    private readonly units: UnitsOfWork,
    private readonly credentials: Credentials,
  ) {}

  execute({ context, id }: IssueLink): Promise<PersonalLink> {
    return this.units.run(context, id, async (unit) => {
      await loadOwnOrAsAdmin(unit, id);
      return this.credentials.issueLink(unit, id);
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
    private readonly units: UnitsOfWork,
    private readonly credentials: Credentials,
  ) {}

  execute({ context, id, request, signIn }: SetPassword): Promise<void> {
    return this.units.run(context, id, async (unit) => {
      await loadOwnOrAsAdmin(unit, id);
      // Signing in by personal link is the way back for someone who has lost their password.
      const mustKnowIt = context.actor.id === id && signIn?.method === 'password';
      if (mustKnowIt && !(await this.credentials.knowsPassword(id, request.currentPassword)))
        throw peopleRefusal('wrong-current-password');
      await this.credentials.setPassword(unit, id, request.username, request.password);
      this.credentials.endSessions(unit, id, signIn?.token);
    });
  }
}

/** Signs a member out on every device. */
export class EndSessions extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
  ) {
    super();
  }
}

@CommandHandler(EndSessions)
export class EndSessionsHandler implements ICommandHandler<EndSessions> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly credentials: Credentials,
  ) {}

  execute({ context, id }: EndSessions): Promise<void> {
    return this.units.run(context, id, async (unit) => {
      await loadOwnOrAsAdmin(unit, id);
      unit.record(member, id, [{ type: 'member.signed-out-everywhere', data: {} }]);
      this.credentials.endSessions(unit, id);
    });
  }
}

/** Takes away a member's password, link and sessions. */
export class RevokeAccess extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
  ) {
    super();
  }
}

@CommandHandler(RevokeAccess)
export class RevokeAccessHandler implements ICommandHandler<RevokeAccess> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly credentials: Credentials,
  ) {}

  execute({ context, id }: RevokeAccess): Promise<void> {
    return this.units.run(context, id, async (unit) => {
      await loadOwnOrAsAdmin(unit, id);
      unit.record(member, id, [{ type: 'member.access-revoked', data: {} }]);
      this.credentials.revokeAll(unit, id);
    });
  }
}
