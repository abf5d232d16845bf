import { setImmediate as nextTurn } from 'node:timers/promises';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { serviceRefusal } from '../refusals/service-refusals';

/** A route is covered by its name, so that a new one cannot be forgotten. */
const DOWNLOAD = /^\/api\/.*\/(record|download)$/;
/** Of one route: those that wait, the one being made, and those being sent. */
export const MOST_DOWNLOADS = 32;
/** A reader who takes nothing for this long gives up the place. */
const STALLED_MS = 30_000;

interface Lane {
  open: number;
  last: Promise<void>;
}

/** Makes each route's files one at a time, and lets requests run between them, so that downloads hold up no board. */
export function queueDownloads(fastify: FastifyInstance): void {
  const lanes = new Map<string, Lane>();
  const turns = new WeakMap<FastifyRequest, () => void>();

  async function takeTurn(lane: Lane, request: FastifyRequest, reply: FastifyReply): Promise<void> {
    if (lane.open >= MOST_DOWNLOADS) throw serviceRefusal('too-many-downloads', { most: MOST_DOWNLOADS, minutes: 1 });
    const before = lane.last;
    lane.open++;
    reply.raw.once('close', () => lane.open--);
    // The turn ends with the work and not with the connection, or hanging up would start the next one beside it.
    lane.last = new Promise((endTurn) => turns.set(request, endTurn));
    await before;
    await nextTurn();
    if (!reply.raw.destroyed) return;
    turns.get(request)?.();
    void reply.hijack();
  }

  async function joinLane(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const { url = '' } = request.routeOptions;
    if (reply.raw.destroyed) return void reply.hijack();
    const lane = lanes.get(url) ?? { open: 0, last: Promise.resolve() };
    lanes.set(url, lane);
    await takeTurn(lane, request, reply);
  }

  async function leaveLane(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const endTurn = turns.get(request);
    if (endTurn) reply.raw.setTimeout(STALLED_MS, () => reply.raw.destroy());
    endTurn?.();
  }

  fastify.addHook('onRoute', (route) => {
    if (DOWNLOAD.test(route.url))
      Object.assign(route, { preHandler: joinLane, onSend: [leaveLane, route.onSend ?? []].flat() });
  });
}
