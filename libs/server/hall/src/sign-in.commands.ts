import { randomUUID } from 'node:crypto';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Cards, Created, JoinApproval } from '@scorebook/contracts';
import { givenNameIn, holds, member, NO_DETAILS, type MemberState } from '@scorebook/domain';
import { UnitsOfWork, type CommandContext, type UnitOfWork } from '@scorebook/server-kernel';
import { Credentials, loadMember, MemberRecords, shortenNamesakes } from '@scorebook/server-people';
import { JoinDesk } from './join-desk';
import { hallRefusal } from './refusals';

/** Whoever hands out a sign-in could use it, so an arbiter may hand out only a player's, or their own. */
async function loadForSignIn(unit: UnitOfWork, id: string): Promise<MemberState> {
  const state = await loadMember(unit, id);
  const allowed = state.role === 'player' || id === unit.actor.id || holds(unit.actor, 'admin');
  if (!allowed) throw hallRefusal('sign-in-of-official');
  return state;
}

export class IssueCards extends Command<Cards> {
  constructor(
    readonly context: CommandContext,
    readonly members: readonly string[],
  ) {
    super();
  }
}

@CommandHandler(IssueCards)
export class IssueCardsHandler implements ICommandHandler<IssueCards> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly credentials: Credentials,
  ) {}

  execute({ context, members }: IssueCards): Promise<Cards> {
    return this.units.run(context, 'cards', async (unit) => {
      const items: Cards['items'] = [];
      for (const id of new Set(members)) {
        await loadForSignIn(unit, id);
        items.push({ member: id, path: this.credentials.issueLink(unit, id).path });
      }
      return { items };
    });
  }
}

export class ApproveJoinRequest extends Command<Created> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
    readonly approval: JoinApproval,
  ) {
    super();
  }
}

@CommandHandler(ApproveJoinRequest)
export class ApproveJoinRequestHandler implements ICommandHandler<ApproveJoinRequest> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly desk: JoinDesk,
    private readonly records: MemberRecords,
  ) {}

  execute({ context, id, approval }: ApproveJoinRequest): Promise<Created> {
    return this.units.run(context, id, async (unit) => {
      const state = 'member' in approval ? await loadForSignIn(unit, approval.member) : this.add(unit, approval);
      // The phone's ticket becomes a link that works once, and the log says who gave it.
      unit.record(member, state.id, [{ type: 'member.link-issued', data: {} }]);
      this.desk.approve(unit, id, state);
      return { id: state.id };
    });
  }

  private add(unit: UnitOfWork, { name, child, names }: Extract<JoinApproval, { name: string }>): MemberState {
    const id = randomUUID();
    const details = { ...NO_DETAILS, child: child ?? null, givenName: names ? givenNameIn(name, names) : null };
    this.records.save(unit, [{ id, name, details }]);
    // A child who is on the roster already may be let in a second time.
    unit.alongside((tx) => shortenNamesakes(tx, [id]));
    return unit.record(member, id, [{ type: 'member.joined', data: { role: 'player' } }]);
  }
}
