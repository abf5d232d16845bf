import { Body, Controller, Res } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { LinkSignIn, NewPassword, PasswordSignIn, PersonalLink, Session, Setup } from '@scorebook/contracts';
import { SYSTEM } from '@scorebook/domain';
import {
  commandContext,
  Context,
  CurrentCaller,
  PathId,
  Route,
  type Caller,
  type CommandContext,
  type SignIn,
} from '@scorebook/server-kernel';
import type { FastifyReply } from 'fastify';
import { IssueLink, Revoke, SetPassword } from './access.commands';
import { AttemptLimiter } from './attempt-limiter';
import { Credentials, usernameKey } from './credentials';
import { GetSession } from './session.query';
import { Sessions } from './sessions';
import { SetUpClub } from './set-up-club.command';

@Controller()
export class IdentityController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly credentials: Credentials,
    private readonly limiter: AttemptLimiter,
    private readonly sessions: Sessions,
  ) {}

  @Route('GET', 'session', { access: 'open', summary: 'Who is signed in, and the club', returns: Session })
  session(@CurrentCaller() { actor, signIn }: Caller): Promise<Session> {
    return this.queries.execute(new GetSession(actor?.id ?? null, signIn));
  }

  @Route('POST', 'setup', {
    access: 'open',
    summary: 'Create the first admin, by the link printed at the start',
    returns: Session,
  })
  async setUp(@Body({ schema: Setup }) body: Setup, @Res({ passthrough: true }) reply: FastifyReply): Promise<Session> {
    const command = new SetUpClub(commandContext(reply.request, SYSTEM), body);
    const { id } = await this.limiter.limit(reply.request.ip, null, () => this.commands.execute(command));
    return this.signIn(reply, id, 'password');
  }

  @Route('POST', 'session', { access: 'open', summary: 'Sign in by password', returns: Session })
  async byPassword(
    @Body({ schema: PasswordSignIn }) { username, password }: PasswordSignIn,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Session> {
    const id = await this.limiter.limit(reply.request.ip, usernameKey(username), () =>
      this.credentials.memberWithPassword(username, password),
    );
    return this.signIn(reply, id, 'password');
  }

  @Route('POST', 'session/link', { access: 'open', summary: 'Sign in by personal link', returns: Session })
  async byLink(
    @Body({ schema: LinkSignIn }) { token }: LinkSignIn,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Session> {
    return this.signIn(
      reply,
      await this.limiter.limit(reply.request.ip, null, () => this.credentials.memberWithLink(token)),
      'link',
    );
  }

  @Route('DELETE', 'session', { access: 'open', summary: 'Sign out' })
  signOut(@Res({ passthrough: true }) reply: FastifyReply): Promise<void> {
    return this.sessions.close(reply);
  }

  @Route('POST', 'members/:id/link', {
    access: 'player',
    summary: 'Make a new personal link (own, or as an admin)',
    returns: PersonalLink,
    status: 201,
  })
  issueLink(@Context() context: CommandContext, @PathId() id: string): Promise<PersonalLink> {
    return this.commands.execute(new IssueLink(context, id));
  }

  @Route('PUT', 'members/:id/password', {
    access: 'player',
    summary: 'Set a password and end the other sessions (own, or as an admin)',
  })
  setPassword(
    @Context() context: CommandContext,
    @CurrentCaller() { signIn }: Caller,
    @PathId() id: string,
    @Body({ schema: NewPassword }) body: NewPassword,
  ): Promise<void> {
    return this.commands.execute(new SetPassword(context, id, body, signIn));
  }

  @Route('DELETE', 'members/:id/sessions', {
    access: 'player',
    summary: 'Sign out on every device (own, or as an admin)',
  })
  endSessions(@Context() context: CommandContext, @PathId() id: string): Promise<void> {
    return this.commands.execute(new Revoke(context, id, 'sessions'));
  }

  @Route('DELETE', 'members/:id/access', { access: 'admin', summary: "Revoke a member's password, link and sessions" })
  revoke(@Context() context: CommandContext, @PathId() id: string): Promise<void> {
    return this.commands.execute(new Revoke(context, id, 'everything'));
  }

  private async signIn(reply: FastifyReply, memberId: string, method: SignIn['method']): Promise<Session> {
    return this.queries.execute(new GetSession(memberId, await this.sessions.open(reply, memberId, method)));
  }
}
