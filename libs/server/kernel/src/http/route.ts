import {
  applyDecorators,
  createParamDecorator,
  Delete,
  Get,
  HttpCode,
  Param,
  Patch,
  Post,
  Put,
  StreamableFile,
  type ExecutionContext,
} from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import { ApiBody, ApiConsumes, ApiExtension, ApiHeader, ApiOperation, ApiResponse } from '@nestjs/swagger';
import { Problem } from '@scorebook/contracts';
import type { Actor, Role } from '@scorebook/domain';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { CommandContext } from '../unit-of-work/units-of-work';
import { refusal } from '../refusals/refusals';

/** `open` is for anyone; `reader` for anyone unless the club requires sign-in; a role for it and those above it. */
export type Access = 'open' | 'reader' | Role;

export interface SignIn {
  readonly token: string;
  readonly method: 'password' | 'link';
}

export interface Caller {
  readonly actor: Actor | null;
  /** Null for a visitor and for the admin token. */
  readonly signIn: SignIn | null;
}

declare module 'fastify' {
  interface FastifyContextConfig {
    access?: Access;
    upload?: boolean;
  }
  interface FastifyRequest {
    caller?: Caller;
  }
}

interface RouteOptions {
  readonly access: Access;
  readonly summary: string;
  readonly returns?: z.ZodType;
  readonly status?: number;
  /** The body is a file's bytes. */
  readonly upload?: boolean;
}

const METHODS = { GET: Get, POST: Post, PUT: Put, PATCH: Patch, DELETE: Delete };

/** Declares a route together with who may use it and how the API description shows it. */
export function Route(
  method: keyof typeof METHODS,
  path: string,
  { access, summary, returns, upload, ...options }: RouteOptions,
): MethodDecorator {
  const status = options.status ?? (returns || method === 'GET' ? 200 : 204);
  return applyDecorators(
    METHODS[method](path),
    HttpCode(status),
    RouteConfig({ access, upload }),
    ApiOperation({ summary }),
    ApiExtension('x-access', access),
    ApiResponse({ status, description: 'Done', ...(returns && { standardSchema: returns }) }),
    ApiResponse({ status: 'default', description: 'Refused', standardSchema: Problem }),
    ...(method === 'GET' ? [] : [ApiHeader({ name: 'Idempotency-Key', required: false })]),
    ...(upload
      ? [ApiConsumes('application/octet-stream'), ApiBody({ schema: { type: 'string', format: 'binary' } })]
      : []),
  );
}

/** Any text may name something that does not exist, but only printable text may reach the database. */
export function PathId(name = 'id'): ParameterDecorator {
  return Param(name, { schema: z.string().regex(/^[^\p{Cc}\p{Cs}]*$/u, 'must be an id that this club gave out') });
}

export function commandContext(request: FastifyRequest, actor: Actor): CommandContext {
  const key = request.headers['idempotency-key'];
  if (key === undefined) return { actor };
  if (typeof key !== 'string' || key.length < 1 || key.length > 255) throw refusal('bad-idempotency-key');
  const body = Buffer.isBuffer(request.body) ? request.body : JSON.stringify(request.body ?? {});
  return { actor, idempotency: { key, request: [request.method, request.url, body] } };
}

/** The name has to be plain ASCII already. */
export function textFile({ filename, text }: { filename: string; text: string }): StreamableFile {
  const type = filename.endsWith('.csv') ? 'text/csv' : 'text/plain';
  return new StreamableFile(Buffer.from(text), {
    type: `${type}; charset=utf-8`,
    disposition: `attachment; filename="${filename}"`,
  });
}

/** Gives a handler its `CommandContext`. */
export const Context: () => ParameterDecorator = createParamDecorator((_: unknown, execution: ExecutionContext) => {
  const request = execution.switchToHttp().getRequest<FastifyRequest>();
  if (!request.caller?.actor) throw refusal('sign-in-needed');
  return commandContext(request, request.caller.actor);
});

/** Gives a handler its `Caller`. */
export const CurrentCaller: () => ParameterDecorator = createParamDecorator(
  (_: unknown, execution: ExecutionContext) => execution.switchToHttp().getRequest<FastifyRequest>().caller,
);
