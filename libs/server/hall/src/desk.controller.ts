import { Controller, Ip, Res } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import type {
  CardHolders,
  Cards,
  Created,
  JoinApproval,
  JoinRequests,
  JoinStatus,
  JoinTicket,
  LinkSignIn,
  NewJoinRequest,
} from '@scorebook/contracts';
import { Context, Route, type CommandContext } from '@scorebook/server-kernel';
import { AttemptLimiter, Credentials, Sessions } from '@scorebook/server-people';
import type { FastifyReply } from 'fastify';
import { JoinDesk } from './join-desk';
import { ApproveJoinRequest, IssueCards } from './sign-in.commands';

/** Behind a container or a router, a whole hall may come from one address. */
const ASKS_FROM_ONE_ADDRESS = 30;

/** How people in the hall get in. */
@Controller()
export class DeskController {
  constructor(
    private readonly commands: CommandBus,
    private readonly credentials: Credentials,
    private readonly desk: JoinDesk,
    private readonly limiter: AttemptLimiter,
    private readonly sessions: Sessions,
  ) {}

  @Route('POST /hall/join-requests')
  async ask({ name, replaces }: NewJoinRequest, @Ip() address: string): Promise<JoinTicket> {
    await this.limiter.ration(`joining ${address}`, ASKS_FROM_ONE_ADDRESS);
    if (replaces) await this.desk.withdraw(replaces);
    return this.desk.ask(name);
  }

  @Route('POST /hall/join-requests/withdrawal')
  withdraw({ token }: LinkSignIn): Promise<void> {
    return this.desk.withdraw(token);
  }

  @Route('POST /hall/join-requests/claim')
  async claim({ token }: LinkSignIn, @Res({ passthrough: true }) reply: FastifyReply): Promise<JoinStatus> {
    const { status, memberId } = await this.desk.claim(token);
    if (memberId) await this.sessions.open(reply, memberId, 'link');
    return { status };
  }

  @Route('GET /hall/join-requests')
  async waiting(): Promise<JoinRequests> {
    return { items: await this.desk.waiting() };
  }

  @Route('POST /hall/join-requests/{id}/approval')
  approve(id: string, body: JoinApproval, @Context() context: CommandContext): Promise<Created> {
    return this.commands.execute(new ApproveJoinRequest(context, id, body));
  }

  @Route('DELETE /hall/join-requests/{id}')
  decline(id: string): Promise<void> {
    return this.desk.decline(id);
  }

  @Route('DELETE /hall/join-requests')
  declineAll(): Promise<void> {
    return this.desk.decline(null);
  }

  @Route('GET /hall/cards')
  async holders(): Promise<CardHolders> {
    return { members: await this.credentials.linkHolders() };
  }

  @Route('POST /hall/cards')
  issue({ members }: CardHolders, @Context() context: CommandContext): Promise<Cards> {
    return this.commands.execute(new IssueCards(context, members));
  }
}
