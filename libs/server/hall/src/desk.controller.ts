import { Body, Controller, Ip, Res } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import {
  CardHolders,
  Cards,
  Created,
  JoinApproval,
  JoinRequests,
  JoinStatus,
  JoinTicket,
  LinkSignIn,
  NewJoinRequest,
  OwnTournaments,
} from '@scorebook/contracts';
import { Context, PathId, Route, type CommandContext } from '@scorebook/server-kernel';
import { AttemptLimiter, Credentials, Sessions } from '@scorebook/server-people';
import type { FastifyReply } from 'fastify';
import { JoinDesk } from './join-desk';
import { ListOwnTournaments } from './own-tournaments.query';
import { ApproveJoinRequest, IssueCards } from './sign-in.commands';

/** Behind a container or a router, a whole hall may come from one address. */
const ASKS_FROM_ONE_ADDRESS = 30;

/** How people in the hall get in, and find their tournaments. */
@Controller('hall')
export class DeskController {
  constructor(
    private readonly commands: CommandBus,
    private readonly credentials: Credentials,
    private readonly desk: JoinDesk,
    private readonly limiter: AttemptLimiter,
    private readonly queries: QueryBus,
    private readonly sessions: Sessions,
  ) {}

  @Route('POST', 'join-requests', { access: 'open', summary: 'Ask to be let in', returns: JoinTicket, status: 201 })
  async ask(
    @Ip() address: string,
    @Body({ schema: NewJoinRequest }) { name, replaces }: NewJoinRequest,
  ): Promise<JoinTicket> {
    await this.limiter.ration(`joining ${address}`, ASKS_FROM_ONE_ADDRESS);
    if (replaces) await this.desk.withdraw(replaces);
    return this.desk.ask(name);
  }

  @Route('POST', 'join-requests/withdrawal', { access: 'open', summary: "Take one's own request back" })
  withdraw(@Body({ schema: LinkSignIn }) { token }: LinkSignIn): Promise<void> {
    return this.desk.withdraw(token);
  }

  @Route('POST', 'join-requests/claim', {
    access: 'open',
    summary: 'Learn the answer to a request, and sign in if it was approved',
    returns: JoinStatus,
  })
  async claim(
    @Body({ schema: LinkSignIn }) { token }: LinkSignIn,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<JoinStatus> {
    const { status, memberId } = await this.desk.claim(token);
    if (memberId) await this.sessions.open(reply, memberId, 'link');
    return { status };
  }

  @Route('GET', 'join-requests', { access: 'arbiter', summary: 'Who is waiting to be let in', returns: JoinRequests })
  async waiting(): Promise<JoinRequests> {
    return { items: await this.desk.waiting() };
  }

  @Route('POST', 'join-requests/:id/approval', {
    access: 'arbiter',
    summary: 'Let someone in, as a member or as a new one',
    returns: Created,
  })
  approve(
    @Context() context: CommandContext,
    @PathId() id: string,
    @Body({ schema: JoinApproval }) body: JoinApproval,
  ): Promise<Created> {
    return this.commands.execute(new ApproveJoinRequest(context, id, body));
  }

  @Route('DELETE', 'join-requests/:id', { access: 'arbiter', summary: 'Decline a request' })
  decline(@PathId() id: string): Promise<void> {
    return this.desk.decline(id);
  }

  @Route('DELETE', 'join-requests', { access: 'arbiter', summary: 'Decline everyone who is waiting' })
  declineAll(): Promise<void> {
    return this.desk.decline(null);
  }

  @Route('GET', 'cards', { access: 'arbiter', summary: 'Who has a personal link', returns: CardHolders })
  async holders(): Promise<CardHolders> {
    return { members: await this.credentials.linkHolders() };
  }

  @Route('POST', 'cards', {
    access: 'arbiter',
    summary: "Make new personal links for printing. Only an admin may make another arbiter's or admin's",
    returns: Cards,
    status: 201,
  })
  issue(@Context() context: CommandContext, @Body({ schema: CardHolders }) { members }: CardHolders): Promise<Cards> {
    return this.commands.execute(new IssueCards(context, members));
  }

  @Route('GET', 'tournaments', { access: 'player', summary: "The caller's own tournaments", returns: OwnTournaments })
  own(@Context() { actor }: CommandContext): Promise<OwnTournaments> {
    return this.queries.execute(new ListOwnTournaments(actor.id));
  }
}
