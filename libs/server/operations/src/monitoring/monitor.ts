import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { messageOf, OperatorError } from '@scorebook/event-store';
import { RefusalError } from '@scorebook/games-core';
import type { Wording } from '@scorebook/messages';
import type { Address } from '@scorebook/server-kernel';
import { collectDefaultMetrics, Registry } from 'prom-client';
import type { Readiness } from '../health/readiness';
import type { Metrics } from './metrics';

/** Probes and metrics on a port of their own, which is all the HTTP that a worker has. It asks for no sign-in. */
export async function openMonitor(
  { host, port }: Address,
  readiness: Readiness,
  metrics: Metrics,
  english: Wording,
): Promise<Server> {
  // The usual metrics of a process bring their own count of its processor time.
  metrics.registry.removeSingleMetric('process_cpu_seconds_total');
  collectDefaultMetrics({ register: metrics.registry });
  const pages = new Map<string | undefined, () => Promise<string>>([
    ['/health/live', async () => 'live\n'],
    ['/health/ready', () => readiness.require().then(() => 'ready\n')],
    ['/metrics', () => metrics.text()],
  ]);
  const server = createServer(({ url }, response) => {
    const answer = (status: number, text: string): void =>
      void response
        .writeHead(status, { 'content-type': Registry.PROMETHEUS_CONTENT_TYPE, connection: 'close' })
        .end(text);
    const page = pages.get(url?.split('?')[0]);
    if (!page) return answer(404, `Try ${[...pages.keys()].join(', ')}\n`);
    page().then(
      (text) => answer(200, text),
      (error: unknown) =>
        answer(503, `${error instanceof RefusalError ? english.format(error.refusal) : messageOf(error)}\n`),
    );
  });
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw new OperatorError(
      `Cannot open the monitor port (${messageOf(error)}). Change SCOREBOOK_MONITOR_PORT or SCOREBOOK_MONITOR_HOST.`,
    );
  });
  console.log(`Probes and metrics are on port ${(server.address() as AddressInfo).port}.`);
  return server;
}
