import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { writeLog } from '@scorebook/server-kernel';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { Metrics } from './metrics';

const CHECK_MS = 20;

/** Logs and times requests, and lets those in flight finish before a shutdown. */
@Injectable()
export class Traffic {
  private server?: FastifyInstance['server'];
  private inFlight = 0;
  private closing = false;

  constructor(private readonly metrics: Metrics) {}

  watch(fastify: FastifyInstance): void {
    this.server = fastify.server;
    this.server.prependListener('request', (_, response) => {
      this.inFlight++;
      response.once('close', () => this.inFlight--);
    });
    fastify.addHook('onSend', (_, reply, payload, done) => {
      if (this.closing) void reply.header('connection', 'close');
      done(null, payload);
    });
    fastify.addHook('onResponse', (_, reply, done) => {
      this.record(reply);
      done();
    });
  }

  /** Takes no new connections, and waits for the requests in flight. Gives how many were still running at the end. */
  async drain(patienceMs: number): Promise<number> {
    this.closing = true;
    if (this.server?.listening) this.server.close();
    for (const deadline = Date.now() + patienceMs; this.inFlight > 0 && Date.now() < deadline;) await sleep(CHECK_MS);
    return this.inFlight;
  }

  private record({ request, statusCode: status, elapsedTime, raw }: FastifyReply): void {
    const { method, routeOptions } = request;
    // The route's pattern and never the URL, which is the caller's own text.
    const route = routeOptions.config.access ? (routeOptions.url ?? '') : 'other';
    const ms = Math.round(elapsedTime);
    const streamed = route.startsWith('/api/live') && raw.statusCode === 200;
    if (!streamed) this.metrics.requests.observe({ method, route, status }, elapsedTime / 1000);
    const routine = status < 500 && (method === 'GET' || method === 'HEAD' || route.endsWith('/presence'));
    writeLog(routine ? 'debug' : 'info', `${method} ${route} ${status}`, { method, route, status, ms });
  }
}
