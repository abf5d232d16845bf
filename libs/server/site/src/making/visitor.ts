import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { VisitorAnswer } from '@scorebook/contracts';
import { club, CLUB_ID } from '@scorebook/domain';
import type { Language } from '@scorebook/messages';
import { Streams } from '@scorebook/server-kernel';
import { Gatekeeper } from '@scorebook/server-people';
import type { FastifyInstance } from 'fastify';

const BUSY = [429, 503];
const RETRY_DELAYS_MS = [500, 2000, 5000];

/** Reads the API as someone who is not signed in. The pages are made from its answers and from nothing else. */
@Injectable()
export class Visitor {
  constructor(
    private readonly gatekeeper: Gatekeeper,
    private readonly http: HttpAdapterHost,
    private readonly streams: Streams,
  ) {}

  async isShutOut(): Promise<boolean> {
    return (await this.streams.stateOf(club, CLUB_ID))?.requireSignIn ?? false;
  }

  /** Also in a club that requires sign-in, so whoever calls this has asked `isShutOut`. */
  async get(url: string, language: Language): Promise<VisitorAnswer> {
    const fastify = this.http.httpAdapter.getInstance<FastifyInstance>();
    const headers = { 'accept-language': language, ...this.gatekeeper.visitorsPass };
    for (const delays = [...RETRY_DELAYS_MS]; ; await sleep(delays.shift())) {
      const { statusCode: status, rawPayload } = await fastify.inject({ method: 'GET', url, headers });
      // A copy, since a small Buffer shares its memory with others, and all of that would go to the thread.
      if (!BUSY.includes(status) || delays.length === 0) return { status, bytes: new Uint8Array(rawPayload) };
    }
  }
}
