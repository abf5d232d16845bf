import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Database, EventStore, IN_PAST, Lookup, prepared, secondsFromNow, type RawRow } from '@scorebook/event-store';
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
  private readonly current: Lookup<SessionRow>;

  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
  ) {
    this.current = new Lookup(database, 'sessions', async (digests) => {
      // Raw SQL, prepared: it runs for every request, a move's too.
      const rows = await database.query<SessionRow>(
        prepared(`SELECT digest, member_id, method FROM sessions WHERE digest = ANY($1) AND expires_at > now()`),
        [digests],
      );
      return new Map(rows.map((row) => [row.digest, row]));
    });
  }

  /** Browsers share cookies between the ports of a host, so each club names its own. */
  async onModuleInit(): Promise<void> {
    this.cookieName = `scorebook_${(await this.store.head()).epoch}`;
  }

  async find(request: FastifyRequest): Promise<{ memberId: string; signIn: SignIn } | null> {
    const token = request.cookies[this.cookieName];
    if (!token) return null;
    const digest = digestOf(token);
    const row = (await this.current.including([digest])).get(digest);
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
