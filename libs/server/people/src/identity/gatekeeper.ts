import { Injectable } from '@nestjs/common';
import type { Access } from '@scorebook/contracts';
import { ADMIN_TOKEN, club, CLUB_ID, holds, member } from '@scorebook/domain';
import { ClubConfig, randomToken, refusal, sameSecret, Streams, type Caller } from '@scorebook/server-kernel';
import type { FastifyRequest } from 'fastify';
import { peopleRefusal } from '../refusals';
import { csrfTokenOf, Sessions } from './sessions';

const VISITOR: Caller = { actor: null, signIn: null };
const SAFE_METHODS = ['GET', 'HEAD'];
const PASS = 'x-visitors-pass';

function comesFromAnotherSite({ headers }: FastifyRequest, publicUrl?: string): boolean {
  if (headers.origin === undefined || headers.origin === publicUrl) return false;
  const host = URL.canParse(headers.origin) ? new URL(headers.origin).host : null;
  // A page cannot set X-Forwarded-Host on a request to another site, so only a proxy of ours can have.
  return host !== headers.host && host !== headers['x-forwarded-host'];
}

/** Finds out who is calling, and turns away whoever a route is not for. */
@Injectable()
export class Gatekeeper {
  /** Headers with which this process reads as a visitor, even where the club requires sign-in. They never leave it. */
  readonly visitorsPass = { [PASS]: randomToken() };

  constructor(
    private readonly config: ClubConfig,
    private readonly sessions: Sessions,
    private readonly streams: Streams,
  ) {}

  async admit(request: FastifyRequest): Promise<void> {
    const { access } = request.routeOptions.config;
    if (!access) return;
    const caller = await this.identify(request);
    if (access !== 'reader' || !this.hasPass(request)) await this.authorise(caller, access);
    if (!SAFE_METHODS.includes(request.method) && caller.actor !== ADMIN_TOKEN) {
      // Open routes carry their own credential, or only sign out.
      const tokenNeeded = access !== 'open' && caller.signIn;
      const tokenWrong = tokenNeeded && !sameSecret(String(request.headers['x-csrf-token']), csrfTokenOf(tokenNeeded));
      if (tokenWrong || comesFromAnotherSite(request, this.config.publicUrl)) throw peopleRefusal('csrf-check-failed');
    }
    request.caller = caller;
  }

  private hasPass({ headers: { [PASS]: pass } }: FastifyRequest): boolean {
    return typeof pass === 'string' && sameSecret(pass, this.visitorsPass[PASS]);
  }

  private async identify(request: FastifyRequest): Promise<Caller> {
    const bearer = /^Bearer +(.*)$/i.exec(request.headers.authorization ?? '')?.[1];
    if (bearer !== undefined) {
      if (!this.config.adminToken || !sameSecret(bearer, this.config.adminToken))
        throw peopleRefusal('wrong-admin-token');
      return { actor: ADMIN_TOKEN, signIn: null };
    }
    const session = await this.sessions.find(request);
    // From the stream and not a projection, so that a change of role holds at once.
    const state = session && (await this.streams.stateOf(member, session.memberId));
    return state && !state.erased ? { actor: { id: state.id, role: state.role }, signIn: session.signIn } : VISITOR;
  }

  private async authorise({ actor }: Caller, access: Access): Promise<void> {
    if (access === 'open') return;
    if (access === 'reader') {
      if (!actor && (await this.streams.stateOf(club, CLUB_ID))?.requireSignIn) throw refusal('sign-in-needed');
      return;
    }
    if (!actor) throw refusal('sign-in-needed');
    if (!holds(actor, access)) throw peopleRefusal('role-needed', { role: access });
  }
}
