import { randomUUID } from 'node:crypto';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Cards, Created, JoinApproval } from '@scorebook/contracts';
import { givenNameIn, holds, member, NO_DETAILS, refuseInHall, type MemberState } from '@scorebook/domain';
import { Credentials } from '../identity/credentials';
import { loadMember } from '../members/load-member';
import { MemberRecords } from '../members/member-records';
import type { Change } from '../platform/change';
import { Changes, type CommandContext } from '../platform/changes';
import { accepted } from '../platform/refusals';
import { shortenNamesakes } from '../platform/short-names';
import { JoinDesk } from './join-desk';

/** Whoever hands out a sign-in could use it, so an arbiter may hand out only a player's, or their own. */
async function loadForSignIn(change: Change, id: string): Promise<MemberState> {
  const state = await loadMember(change, id);
  const allowed = state.role === 'player' || id === change.actor.id || holds(change.actor, 'admin');
  return allowed ? state : accepted(refuseInHall('sign-in-of-official'));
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
    private readonly changes: Changes,
    private readonly credentials: Credentials,
  ) {}

  execute({ context, members }: IssueCards): Promise<Cards> {
    return this.changes.run(context, 'cards', async (change) => {
      const items: Cards['items'] = [];
      for (const id of new Set(members)) {
        await loadForSignIn(change, id);
        items.push({ member: id, path: this.credentials.issueLink(change, id).path });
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
    private readonly changes: Changes,
    private readonly desk: JoinDesk,
    private readonly records: MemberRecords,
  ) {}

  execute({ context, id, approval }: ApproveJoinRequest): Promise<Created> {
    return this.changes.run(context, id, async (change) => {
      const state = 'member' in approval ? await loadForSignIn(change, approval.member) : this.add(change, approval);
      // The phone's ticket becomes a link that works once, and the log says who gave it.
      change.record(member, state.id, [{ type: 'member.link-issued', data: {} }]);
      this.desk.approve(change, id, state);
      return { id: state.id };
    });
  }

  private add(change: Change, { name, child, names }: Extract<JoinApproval, { name: string }>): MemberState {
    const id = randomUUID();
    const details = { ...NO_DETAILS, child: child ?? null, givenName: names ? givenNameIn(name, names) : null };
    this.records.save(change, [{ id, name, details }]);
    // A child who is on the roster already may be let in a second time.
    change.alongside((tx) => shortenNamesakes(tx, [id]));
    return change.record(member, id, [{ type: 'member.joined', data: { role: 'player' } }]);
  }
}
