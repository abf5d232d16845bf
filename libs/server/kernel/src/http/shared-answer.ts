import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { FastifyInstance, FastifyReply } from 'fastify';

const WORTH_COMPRESSING = 1024;
/** Higher levels take twice as long to save a tenth. */
const GZIP_LEVEL = 3;
const TAG_LENGTH = 16;

/** Equal for equal content, on every node and after a restart or a restore. */
export function contentTag(content: string | Buffer): string {
  return createHash('sha1').update(content).digest('base64url').slice(0, TAG_LENGTH);
}

/** A handler's answer as bytes, which any number of requests can be given. */
export class SharedAnswer<Value> {
  /** Only for the compiler, which checks it against the route. */
  declare readonly type?: Value;
  readonly json: Buffer;
  readonly tag: string;
  #gzipped: Promise<Buffer> | undefined;

  constructor(
    value: Value,
    /** It has words that only some may read, so no browser is to keep it. */
    readonly confidential = false,
  ) {
    this.json = Buffer.from(JSON.stringify(value));
    this.tag = contentTag(this.json);
  }

  gzipped(): Promise<Buffer> {
    return (this.#gzipped ??= promisify(gzip)(this.json, { level: GZIP_LEVEL }));
  }
}

async function bodyFor(reply: FastifyReply, answer: SharedAnswer<unknown>): Promise<Buffer | string> {
  const { request } = reply;
  const quoted = `"${answer.tag}"`;
  void reply.serializer((bytes: string) => bytes).type('application/json; charset=utf-8');
  if (request.method !== 'GET' && request.method !== 'HEAD') return answer.json;
  // The tag is weak, since the compressed answer has it too.
  void reply.headers({ etag: `W/${quoted}`, vary: 'accept-encoding' });
  if (!answer.confidential) void reply.header('cache-control', 'private, no-cache');
  if (request.headers['if-none-match']?.includes(quoted)) {
    void reply.status(304).removeHeader('content-type');
    return '';
  }
  if (answer.json.length < WORTH_COMPRESSING || request.encoding(['gzip', 'identity']) !== 'gzip') return answer.json;
  const body = await answer.gzipped();
  void reply.header('content-encoding', 'gzip');
  return body;
}

/** Fastify's plugins for ETags and compression would do their work again for each request. */
export function sendSharedAnswers(fastify: FastifyInstance): void {
  fastify.addHook('preSerialization', (_, reply, payload, done) => {
    if (!(payload instanceof SharedAnswer)) return done(null, payload);
    bodyFor(reply, payload).then((body) => done(null, body), done);
  });
}
