import 'reflect-metadata';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { request, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import type { Created, PersonalLink } from '@scorebook/contracts';
import { newServerDatabase, scratchFolder } from '@scorebook/event-store/testing';
import { Environment, readEnvironment } from '@scorebook/server';
import { parse } from 'yaml';
import { apiAt, ROOT, startProcess, type StartedProcess } from './club-process';
import { startNginx } from './operations/nginx';
import { endAfterAll, monitorOf } from './operations/processes';

const infra = (name: string) => readFileSync(join(ROOT, 'infra', name), 'utf8');

/** The schema passes over a name that it does not know, so a misspelt one is caught here. Node itself reads TZ. */
function settingsOf(variables: Record<string, string>) {
  expect([...Object.keys(Environment.shape), 'TZ']).toEqual(expect.arrayContaining(Object.keys(variables)));
  return readEnvironment(variables);
}

describe('the deployment files', () => {
  const filled = infra('compose.yaml').replace(/\$\{\w+:(?:-(.*?)|\?.*?)\}/g, (_, usual = 'password') => usual);
  const { services } = parse(filled, { merge: true });

  it.each(['api-1', 'api-2', 'worker-1', 'worker-2'])('give %s a program and settings that fit together', (name) => {
    const { command, environment, stop_grace_period: grace } = services[name];
    const settings = settingsOf(environment);
    expect(existsSync(join(ROOT, command[0]))).toBe(true);
    expect(new URL(settings.DATABASE_URL!).username).toBe(services.postgres.environment.POSTGRES_USER);
    expect(`PLAINTEXT://${settings.KAFKA_BROKERS}`).toBe(services.kafka.environment.KAFKA_ADVERTISED_LISTENERS);
    expect(parseInt(grace)).toBeGreaterThan(settings.SCOREBOOK_DRAIN_SECONDS + settings.SCOREBOOK_SHUTDOWN_SECONDS);
    expect(infra('Dockerfile')).toContain(`:${settings.SCOREBOOK_MONITOR_PORT}/health/ready`);
    if (!name.startsWith('api')) return;
    expect(infra('nginx.conf')).toContain(`server ${name}:${settings.PORT} `);
    expect(settings.SCOREBOOK_TRUSTED_PROXIES).toEqual([services.proxy.networks.default.ipv4_address]);
  });

  it('give the systemd unit valid settings, and time to stop', () => {
    const setting = (name: string) => new RegExp(`^${name}=(.*)`, 'm').exec(infra('scorebook.service'))![1]!;
    const pairs = setting('Environment').split(' ');
    const settings = settingsOf(Object.fromEntries(pairs.map((pair) => pair.split('='))));
    expect(Number(setting('TimeoutStopSec'))).toBeGreaterThan(settings.SCOREBOOK_SHUTDOWN_SECONDS);
  });

  it('have every variable described', () => {
    const manual = readFileSync(join(ROOT, 'docs/operations.md'), 'utf8');
    expect(Object.keys(Environment.shape).filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
  });
});

describe('two api nodes behind nginx', () => {
  const PUBLIC_URL = 'https://club.example.org';
  const folder = scratchFolder();
  const keep = endAfterAll();
  let nodes: StartedProcess[], proxy: Awaited<ReturnType<typeof startNginx>>;
  const addressOf = (node: StartedProcess) => /running at http:\/\/(\S+)/.exec(node.output())![1]!;
  const addMember = async () => (await apiAt(proxy.url)<Created>('POST', 'members', { name: 'Anna' })).id;

  beforeAll(async () => {
    const env = {
      DATABASE_URL: await newServerDatabase(),
      PORT: '0',
      SCOREBOOK_MONITOR_PORT: '0',
      SCOREBOOK_PUBLIC_URL: PUBLIC_URL,
      SCOREBOOK_TRUSTED_PROXIES: '127.0.0.1/32',
    };
    const launch = (app: string) =>
      startProcess([join(ROOT, `dist/${app}/main.mjs`)], /(running at|following).*\n/, env);
    nodes = (await Promise.all(['api', 'api', 'worker'].map((app) => launch(app).then(keep)))).slice(0, 2);
    proxy = await startNginx(folder, nodes.map(addressOf));
  });
  afterAll(() => proxy?.stop());

  async function post(url: string, body: object, localAddress: string, more = {}) {
    const headers = { 'content-type': 'application/json', ...more };
    const sending = request(url, { method: 'POST', localAddress, headers }).end(JSON.stringify(body));
    return ((await once(sending, 'response')) as [IncomingMessage])[0].resume();
  }

  it("limit sign-ins by the client's own address, whatever it claims", async () => {
    const guess = async (url: string, from: string, claimed: string) => {
      const body = { username: 'anna', password: 'a wrong guess' };
      return (await post(`${url}/api/session`, body, from, { 'x-forwarded-for': claimed })).statusCode;
    };
    for (let tries = 0; tries < 8; tries++) expect(await guess(proxy.url, '127.0.0.2', `127.0.1.${tries}`)).toBe(401);
    expect(await guess(proxy.url, '127.0.0.2', '127.0.1.99')).toBe(429);
    expect(await guess(`http://${addressOf(nodes[0]!)}`, '127.0.0.2', '127.0.1.99')).toBe(429);
    expect(await guess(proxy.url, '127.0.0.3', '127.0.0.2')).toBe(401);
  });

  it('give a Secure cookie over HTTPS only, and show the hall the public address', async () => {
    const { token } = await apiAt(proxy.url)<PersonalLink>('POST', `members/${await addMember()}/link`);
    const cookieFor = async (origin: string) =>
      String((await post(`${proxy.url}/api/session/link`, { token }, '127.0.0.4', { origin })).headers['set-cookie']);
    expect(await cookieFor(PUBLIC_URL)).toMatch(/HttpOnly; Secure/);
    expect(await cookieFor(proxy.url)).toMatch(/HttpOnly; SameSite/);
    expect(await apiAt(proxy.url)('GET', 'hall/address')).toEqual({ choices: [PUBLIC_URL], chosen: PUBLIC_URL });
  });

  it('pass each event on at once, and resume a stream on the other node when one stops', async () => {
    async function follow(headers = {}) {
      const response = await fetch(`${proxy.url}/api/live`, { headers });
      const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
      let heard = '';
      /** Gives all that came, once it holds the text or the stream has ended. */
      async function until(text: string) {
        for (let read; !heard.includes(text) && !(read = await reader.read()).done;) heard += read.value;
        return heard;
      }
      return { until, close: () => reader.cancel() };
    }
    const stream = await follow();
    await stream.until('event: ready');
    const first = await addMember();
    expect(await stream.until(first)).not.toContain('event: ping');

    const metrics = await monitorOf(nodes[0]!)('metrics');
    await nodes[metrics.includes('scorebook_live_connections 1') ? 0 : 1]!.end();
    const cursor = (await stream.until('the end')).match(/(?<=^id: ).*/gm)!.at(-1)!;
    const missed = await addMember();
    const resumed = await follow({ 'last-event-id': cursor });
    expect((await resumed.until(missed)).match(/(?<="stream":"member:)[\w-]+/g)).toEqual([missed]);
    await resumed.close();
  });
});
