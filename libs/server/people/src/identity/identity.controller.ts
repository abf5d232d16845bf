import { Controller, Req, Res } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { LinkSignIn, NewPassword, PasswordSignIn, PersonalLink, Session, Setup } from '@scorebook/contracts';
import { SYSTEM } from '@scorebook/domain';
import {
  ClubConfig,
  commandContext,
  Context,
  CurrentCaller,
  isAtLaptop,
  Route,
  type Caller,
  type CommandContext,
  type SignIn,
} from '@scorebook/server-kernel';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { EndSessions, IssueLink, RevokeAccess, SetPassword } from './access.commands';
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
    private readonly config: ClubConfig,
    private readonly credentials: Credentials,
    private readonly limiter: AttemptLimiter,
    private readonly sessions: Sessions,
  ) {}

  @Route('GET /session')
  session(@CurrentCaller() { actor, signIn }: Caller, @Req() { raw }: FastifyRequest): Promise<Session> {
    return this.queries.execute(new GetSession(actor?.id ?? null, signIn, isAtLaptop(raw, this.config)));
  }

  @Route('POST /setup')
  async setUp(body: Setup, @Res({ passthrough: true }) reply: FastifyReply): Promise<Session> {
    const command = new SetUpClub(
      commandContext(reply.request, SYSTEM),
      body,
      isAtLaptop(reply.request.raw, this.config),
    );
    const { id } = await this.limiter.limit(reply.request.ip, null, () => this.commands.execute(command));
    return this.signIn(reply, id, 'password');
  }

  @Route('POST /session')
  async byPassword(
    { username, password }: PasswordSignIn,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Session> {
    const id = await this.limiter.limit(reply.request.ip, usernameKey(username), () =>
      this.credentials.memberWithPassword(username, password),
    );
    return this.signIn(reply, id, 'password');
  }

  @Route('POST /session/link')
  async byLink({ token }: LinkSignIn, @Res({ passthrough: true }) reply: FastifyReply): Promise<Session> {
    return this.signIn(
      reply,
      await this.limiter.limit(reply.request.ip, null, () => this.credentials.memberWithLink(token)),
      'link',
    );
  }

  @Route('DELETE /session')
  signOut(@Res({ passthrough: true }) reply: FastifyReply): Promise<void> {
    return this.sessions.close(reply);
  }

  @Route('POST /members/{id}/link')
  issueLink(id: string, @Context() context: CommandContext): Promise<PersonalLink> {
    return this.commands.execute(new IssueLink(context, id));
  }

  @Route('PUT /members/{id}/password')
  setPassword(
    id: string,
    body: NewPassword,
    @Context() context: CommandContext,
    @CurrentCaller() { signIn }: Caller,
  ): Promise<void> {
    return this.commands.execute(new SetPassword(context, id, body, signIn));
  }

  @Route('DELETE /members/{id}/sessions')
  endSessions(id: string, @Context() context: CommandContext): Promise<void> {
    return this.commands.execute(new EndSessions(context, id));
  }

  @Route('DELETE /members/{id}/access')
  revoke(id: string, @Context() context: CommandContext): Promise<void> {
    return this.commands.execute(new RevokeAccess(context, id));
  }

  private async signIn(reply: FastifyReply, memberId: string, method: SignIn['method']): Promise<Session> {
    const signIn = await this.sessions.open(reply, memberId, method);
    return this.queries.execute(new GetSession(memberId, signIn, isAtLaptop(reply.request.raw, this.config)));
  }
}
