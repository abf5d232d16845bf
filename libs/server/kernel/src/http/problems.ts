import { STATUS_CODES } from 'node:http';
import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { Problem } from '@scorebook/contracts';
import { codeOf, DatabaseUnavailable, isCorruption, LogDamaged, messageOf } from '@scorebook/event-store';
import { LIMITS, RefusalError, type RefusalKind } from '@scorebook/games-core';
import type { Wording } from '@scorebook/messages';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { describeError } from '../logging/describe-error';
import { refusal } from '../refusals/refusals';
import { logDamaged, serviceRefusal } from '../refusals/service-refusals';

const STATUS: Readonly<Record<RefusalKind, number>> = {
  malformed: 400,
  unauthenticated: 401,
  forbidden: 403,
  missing: 404,
  conflict: 409,
  'too-large': 413,
  rule: 422,
  throttled: 429,
  fault: 500,
  unavailable: 503,
};

const DISK_FULL = '53100';
const MEGABYTE = 1024 * 1024;

/** What Fastify and Nest refuse by themselves, in our own terms. */
function frameworkRefusal(error: unknown, request: FastifyRequest): RefusalError | null {
  const status =
    error instanceof HttpException ? error.getStatus() : (error as { statusCode?: number } | null)?.statusCode;
  if (status === 413 || codeOf(error) === 'FST_ERR_CTP_BODY_TOO_LARGE') {
    return request.routeOptions.config.upload
      ? refusal('file-too-large', { megabytes: LIMITS.uploadBytes / MEGABYTE })
      : refusal('body-too-large', { megabytes: LIMITS.jsonBytes / MEGABYTE });
  }
  if (status === 404)
    return refusal('no-such-route', { method: request.method, path: request.url.replace(/\?.*/s, '').slice(0, 200) });
  if (status === 415) return refusal('not-json');
  return status !== undefined && status >= 400 && status < 500
    ? refusal('invalid-request', { problems: messageOf(error) })
    : null;
}

function refusalFor(error: unknown, request: FastifyRequest): RefusalError {
  const refused = error instanceof RefusalError ? error : frameworkRefusal(error, request);
  if (refused) return refused;
  if (error instanceof DatabaseUnavailable) return serviceRefusal('database-unavailable');
  if (error instanceof LogDamaged) return logDamaged(error);
  console.error(`${request.method} ${request.routeOptions.url} failed:`, describeError(error));
  if (isCorruption(error)) return serviceRefusal('data-damaged');
  return codeOf(error) === DISK_FULL ? serviceRefusal('disk-full') : refusal('server-error');
}

export function problemFor(error: unknown, request: FastifyRequest, wording: Wording = request.wording): Problem {
  const { kind, code, params, message: detail } = wording.word(refusalFor(error, request).refusal);
  const status = STATUS[kind];
  return { type: 'about:blank', title: STATUS_CODES[status] ?? 'Error', status, code, detail, params };
}

export function sendProblem(error: unknown, request: FastifyRequest, reply: FastifyReply, wording?: Wording): void {
  const details = problemFor(error, request, wording);
  if (details.status === 401) void reply.header('www-authenticate', 'Bearer realm="Scorebook"');
  if (details.status === 429) void reply.header('retry-after', Number(details.params.minutes) * 60);
  if (details.status === 503) void reply.header('retry-after', 1);
  void reply.status(details.status).type('application/problem+json').send(details);
}

@Catch()
export class ProblemFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    const http = host.switchToHttp();
    sendProblem(error, http.getRequest(), http.getResponse());
  }
}
