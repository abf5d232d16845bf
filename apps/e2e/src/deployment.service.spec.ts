import 'reflect-metadata';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { request, type IncomingMessage } from 'node:http';
import { connect, type ClientHttp2Session, type OutgoingHttpHeaders } from 'node:http2';
import { dirname, join } from 'node:path';
import type { Created, PersonalLink } from '@scorebook/contracts';
import { newServerDatabase, scratchFolder } from '@scorebook/event-store/testing';
import { Environment, readEnvironment } from '@scorebook/server';
import { parse } from 'yaml';
import { apiAt, ROOT, startProcess, type StartedProcess } from './club-process';
import { until } from './cluster/until';
import { makeCertificates } from './operations/certificates';
import { startNginx } from './operations/nginx';
import { endAfterAll, logOf, monitorOf } from './operations/processes';

const infra = (name: string) => readFileSync(join(ROOT, 'infra', name), 'utf8');

/** The schema passes over a name that it does not know, so a misspelt one is caught here. */
function settingsOf(variables: Record<string, string>) {
  expect(Object.keys(Environment.shape)).toEqual(expect.arrayContaining(Object.keys(variables)));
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

  it('let no consumer create the topic', () => {
    expect(services.kafka.environment.KAFKA_AUTO_CREATE_TOPICS_ENABLE).toBe('false');
  });

  it('mount the files for TLS where nginx looks for them', () => {
    const volumes: string[] = parse(infra('compose.tls.yaml')).services.proxy.volumes;
    const [snippet, certificates] = volumes.map((volume) => volume.split(':').at(-2)!);
    expect(infra('nginx.conf')).toContain(`include ${dirname(snippet!)}/*.conf;`);
    expect(infra('nginx-tls.conf')).toContain(`ssl_certificate ${certificates}/fullchain.pem;`);
  });

  it('give the systemd unit valid settings, and time to stop', () => {
    const setting = (name: string) => new RegExp(`^${name}=(.*)`, 'm').exec(infra('scorebook.service'))![1]!;
    const pairs = setting('Environment').split(' ');
    const settings = settingsOf(Object.fromEntries(pairs.map((pair) => pair.split('='))));
    expect(Number(setting('TimeoutStopSec'))).toBeGreaterThan(settings.SCOREBOOK_SHUTDOWN_SECONDS);
  });

  it('have every variable described', () => {
    const manual = ['operations', 'kafka'].map((page) => readFileSync(join(ROOT, `docs/${page}.md`), 'utf8')).join();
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

  it.each(['', 'match/?id=7', 'members/index.html', 'no-such-page'])(
    'serve /%s with leave to run its scripts',
    async (path) => {
      const response = await fetch(`${proxy.url}/${path}`);
      expect(response.status).toBe(path === 'no-such-page' ? 404 : 200);
      const scripts = [...(await response.text()).matchAll(/<script(?![^>]* src=)[^>]*>(.*?)<\/script>/gs)];
      const hashes = scripts.map(([, script]) => createHash('sha256').update(script!).digest('base64'));
      const allowed = response.headers.get('content-security-policy')!.match(/(?<='sha256-)[^']+/g);
      expect(allowed).toEqual([...new Set(hashes)]);
    },
  );

  it('lead to a page from its address without the last slash, and log no fault', async () => {
    for (const method of ['GET', 'HEAD']) {
      const { status, headers } = await fetch(`${proxy.url}/match?id=7`, { method, redirect: 'manual' });
      expect([status, headers.get('location')]).toEqual([301, '/match/?id=7']);
    }
    await addMember();
    expect(nodes.flatMap(logOf).filter(({ level }) => level === 'error')).toEqual([]);
  });

  it.each([{}, { authorization: 'Bearer wrong' }])('say how to sign in with a 401, given %j', async (given) => {
    const { status, headers } = await fetch(`${proxy.url}/api/members`, { method: 'POST', headers: given as never });
    expect([status, headers.get('www-authenticate')]).toEqual([401, 'Bearer realm="Scorebook"']);
  });

  describe('with nginx-tls.conf', () => {
    let secured: typeof proxy, session: ClientHttp2Session;
    beforeAll(async () => {
      const { folder: tls, authority } = makeCertificates(scratchFolder());
      secured = await startNginx(scratchFolder(), nodes.map(addressOf), tls);
      session = connect(secured.secureUrl, {
        servername: 'localhost',
        ca: readFileSync(authority),
      });
    });
    afterAll(() => (session?.destroy(), secured?.stop()));

    async function ask(headers: OutgoingHttpHeaders, body?: object) {
      const stream = session.request({ 'content-type': 'application/json', ...headers }, { endStream: !body });
      if (body) stream.end(JSON.stringify(body));
      return (await once(stream.resume(), 'response'))[0];
    }

    it('send plain HTTP on to HTTPS', async () => {
      const { status, headers } = await fetch(`${secured.url}/match/?id=7`, { redirect: 'manual' });
      expect([status, headers.get('location')]).toEqual([308, 'https://127.0.0.1/match/?id=7']);
    });

    it('give a Secure cookie over HTTP/2, and take a write from its own origin only', async () => {
      const { token } = await apiAt(proxy.url)<PersonalLink>('POST', `members/${await addMember()}/link`);
      const signIn = (more = {}) => ask({ ':method': 'POST', ':path': '/api/session/link', ...more }, { token });
      expect(String((await signIn())['set-cookie'])).toMatch(/HttpOnly; Secure/);
      expect([session.alpnProtocol, (await ask({ ':path': '/' }))[':status']]).toEqual(['h2', 200]);
      const from = async (origin: string) => (await signIn({ ':authority': 'localhost:8443', origin }))[':status'];
      expect([await from('https://localhost:8443'), await from('https://other.example.org')]).toEqual([200, 403]);
    });

    it('carry more live streams on one connection than HTTP/1.1 gives a browser', async () => {
      const heard = Array<string>(8).fill('');
      const streams = heard.map((_, n) =>
        session
          .request({ ':path': '/api/live' })
          .setEncoding('utf8')
          .on('data', (text) => (heard[n] += text)),
      );
      const allHear = (text: string) => until(`all hear ${text}`, () => heard.every((each) => each.includes(text)));
      await allHear('event: ready');
      await allHear(await addMember());
      for (const stream of streams) stream.close();
      const stillOpen = async (node: StartedProcess) =>
        !(await monitorOf(node)('metrics')).includes('live_connections 0');
      await until('the nodes let go', async () => !(await Promise.all(nodes.map(stillOpen))).includes(true));
      expect(heard.filter((each) => each.includes('member.joined'))).toHaveLength(8);
    });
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
