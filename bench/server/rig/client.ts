import { randomBytes } from 'node:crypto';
import { Agent, request, type IncomingMessage } from 'node:http';
import type { Created, PersonalLink, Session } from '@scorebook/contracts';

export const ADMIN_TOKEN = randomBytes(24).toString('hex');

/** `fetch` takes several times the processor time, which the server would then lack. */
const agent = new Agent({ keepAlive: true, maxFreeSockets: 1000 });

async function bodyOf<Body>(response: IncomingMessage, path: string): Promise<Body> {
  const chunks: Buffer[] = [];
  await new Promise((resolve, reject) => {
    response.on('data', (chunk: Buffer) => chunks.push(chunk));
    response.on('end', resolve).on('error', reject);
  });
  const text = Buffer.concat(chunks).toString();
  if ((response.statusCode ?? 500) >= 300) throw new Error(`${path} was answered with ${text.slice(0, 300)}`);
  return (text && JSON.parse(text)) as Body;
}

/** One caller of an API on loopback. It throws on any refusal. */
export class Client {
  private readonly port: string;

  constructor(
    readonly url: string,
    private readonly headers: Readonly<Record<string, string>> = {},
    /** Of the member who is signed in. */
    readonly id = '',
  ) {
    this.port = new URL(url).port;
  }

  open(method: string, path: string, body?: object, extra: object = {}): Promise<IncomingMessage> {
    const headers = { 'content-type': 'application/json', ...this.headers, ...extra };
    return new Promise((resolve, reject) => {
      request({ agent, host: '127.0.0.1', port: this.port, method, path: `/api/${path}`, headers }, resolve)
        .on('error', reject)
        .end(body instanceof Buffer ? body : JSON.stringify(body));
    });
  }

  async call<Body>(method: string, path: string, body?: object, headers?: object): Promise<Body> {
    return bodyOf(await this.open(method, path, body, headers), path);
  }

  get<Body>(path: string): Promise<Body> {
    return this.call('GET', path);
  }

  /** As an admin. */
  async addMember(name: string): Promise<string> {
    return (await this.call<Created>('POST', 'members', { name })).id;
  }

  /** As an admin. Gives the member's own browser. */
  async signIn(id: string): Promise<Client> {
    const { token } = await this.call<PersonalLink>('POST', `members/${id}/link`);
    const response = await new Client(this.url).open('POST', 'session/link', { token });
    const { csrfToken } = await bodyOf<Session>(response, 'session/link');
    const cookie = response.headers['set-cookie']?.[0]?.split(';')[0] ?? '';
    return new Client(this.url, { cookie, 'x-csrf-token': csrfToken ?? '' }, id);
  }
}
