import { StandardSchemaValidationPipe, type PipeTransform } from '@nestjs/common';
import { messageOf } from '@scorebook/event-store';
import { LIMITS } from '@scorebook/games-core';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { refusal } from '../refusals/refusals';
import { describeIssues } from './validation-issues';

const [JSON_TYPE, FILE_TYPE] = ['application/json', 'application/octet-stream'];
const UNREAD_TYPE = 'application/x-unread';
const DEEPEST_JSON = 16;
const UTF8 = new TextDecoder('utf-8', { fatal: true });

function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth >= DEEPEST_JSON || Object.values(value).some((inner) => isTooDeep(inner, depth + 1));
}

function parseJson(bytes: Buffer): unknown {
  try {
    const text = UTF8.decode(bytes);
    const value: unknown = text.trim() === '' ? undefined : JSON.parse(text);
    if (isTooDeep(value)) throw new Error(`it is nested more than ${DEEPEST_JSON} deep`);
    return value;
  } catch (error) {
    throw refusal('malformed-json', { cause: messageOf(error) });
  }
}

/** The route, and not the client, decides how a body is read and how large it may be. */
function chooseParser({ headers, routeOptions }: FastifyRequest): void {
  const hasBody = Number(headers['content-length'] ?? 0) > 0 || headers['transfer-encoding'] !== undefined;
  if (routeOptions.config.upload) headers['content-type'] = routeOptions.config.streamed ? UNREAD_TYPE : FILE_TYPE;
  else if (!hasBody) delete headers['content-type'];
  // Another site's form cannot send this type, which keeps it from signing a visitor in.
  else if (!headers['content-type']?.toLowerCase().startsWith(JSON_TYPE)) throw refusal('not-json');
}

export function readBodies(fastify: FastifyInstance): void {
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser(
    JSON_TYPE,
    { parseAs: 'buffer', bodyLimit: LIMITS.jsonBytes },
    async (_: FastifyRequest, bytes: Buffer) => parseJson(bytes),
  );
  fastify.addContentTypeParser(
    FILE_TYPE,
    { parseAs: 'buffer', bodyLimit: LIMITS.uploadBytes },
    async (_: FastifyRequest, bytes: Buffer) => bytes,
  );
  fastify.addContentTypeParser(UNREAD_TYPE, (_request, _body, done) => done(null));
  fastify.addHook('onRequest', (request, _, done) => {
    chooseParser(request);
    done();
  });
}

function invalid(issues: readonly unknown[]): Error {
  return refusal('invalid-request', { problems: describeIssues(issues as z.core.$ZodIssue[]) });
}

export function validationPipe(): PipeTransform {
  return new StandardSchemaValidationPipe({ exceptionFactory: invalid });
}

/** For JSON that comes with an upload. */
export function jsonIn<Schema extends z.ZodType>(bytes: Buffer, schema: Schema): z.output<Schema> {
  const parsed = schema.safeParse(parseJson(bytes));
  if (!parsed.success) throw invalid(parsed.error.issues);
  return parsed.data;
}
