import { Injectable, type OnModuleInit } from '@nestjs/common';
import {
  batchLoader,
  Database,
  EventStore,
  IN_PAST,
  prepared,
  secondsFromNow,
  type RawRow,
} from '@scorebook/event-store';
import { digestOf, randomToken, type BackgroundJob, type SignIn } from '@scorebook/server-kernel';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { SessionEntity } from '../entities/session.entity';

const LIFETIME_SECONDS = 180 * 24 * 60 * 60;

type SessionRow = RawRow<SessionEntity, 'digest' | 'memberId' | 'method'>;

export function csrfTokenOf({ token }: SignIn): string {
  return digestOf(`csrf ${token}`);
}

@Injectable()
export class Sessions implements BackgroundJob, OnModuleInit {
  private cookieName = '';
  /** Read for every request and never cached, so that a session that is ended stops working at once on every node. */
  private readonly current = batchLoader(async (digests: readonly string[]) => {
    // Raw SQL, prepared: a move waits for it.
    const rows = await this.database.urgent.query<SessionRow>(
      prepared(`SELECT digest, member_id, method FROM sessions WHERE digest = ANY($1) AND expires_at > now()`),
      [digests],
    );
    const byDigest = new Map(rows.map((row) => [row.digest, row]));
    return digests.map((digest) => byDigest.get(digest));
  });

  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
  ) {}

  /** Browsers share cookies between the ports of a host, so each club names its own. */
  async onModuleInit(): Promise<void> {
    this.cookieName = `scorebook_${(await this.store.head()).epoch}`;
  }

  async find(request: FastifyRequest): Promise<{ memberId: string; signIn: SignIn } | null> {
    const token = request.cookies[this.cookieName];
    if (!token) return null;
    const row = await this.current.load(digestOf(token));
    return row ? { memberId: row.member_id, signIn: { token, method: row.method } } : null;
  }

  /** Replaces the session that the browser came with, if any. */
  async open(reply: FastifyReply, memberId: string, method: SignIn['method']): Promise<SignIn> {
    await this.forget(reply.request);
    const token = randomToken();
    const expiresAt = secondsFromNow(LIFETIME_SECONDS);
    await this.database.repository(SessionEntity).insert({ digest: digestOf(token), memberId, method, expiresAt });
    // In a hall the site is plain HTTP, where a Secure cookie would be dropped.
    const { origin, 'x-forwarded-proto': protocol } = reply.request.headers;
    const secure = protocol === 'https' || origin?.startsWith('https:');
    void reply.setCookie(this.cookieName, token, {
      path: '/',
      httpOnly: true,
      sameSite: 'lax',
      secure,
      maxAge: LIFETIME_SECONDS,
    });
    return { token, method };
  }

  async close(reply: FastifyReply): Promise<void> {
    await this.forget(reply.request);
    void reply.clearCookie(this.cookieName, { path: '/' });
  }

  async tidy(): Promise<void> {
    await this.database.repository(SessionEntity).delete({ expiresAt: IN_PAST });
  }

  private async forget({ cookies }: FastifyRequest): Promise<void> {
    const token = cookies[this.cookieName];
    if (token) await this.database.repository(SessionEntity).delete({ digest: digestOf(token) });
  }
}
