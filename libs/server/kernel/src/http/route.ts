import {
  applyDecorators,
  Body,
  createParamDecorator,
  Delete,
  Get,
  HttpCode,
  Param,
  Patch,
  Post,
  Put,
  Query,
  StreamableFile,
  type ExecutionContext,
} from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import { ApiBody, ApiConsumes, ApiExtension, ApiHeader, ApiOperation, ApiResponse } from '@nestjs/swagger';
import {
  PATH_PARAMETERS,
  Problem,
  ROUTES,
  type Access,
  type AnswerOf,
  type Method,
  type MinimalAnswerOf,
  type ParameterNames,
  type PathParameters,
  type RouteContract,
  type RouteName,
  type Routes,
} from '@scorebook/contracts';
import type { Actor } from '@scorebook/domain';
import type { FastifyRequest } from 'fastify';
import type { z } from 'zod';
import type { CommandContext } from '../unit-of-work/units-of-work';
import { refusal } from '../refusals/refusals';
import { validationPipe } from './bodies';
import { describeMinimal } from './prefer';
import type { SharedAnswer } from './shared-answer';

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
    streamed?: boolean;
  }
  interface FastifyRequest {
    caller?: Caller;
  }
}

type PathValues<Names extends (keyof PathParameters)[]> = { [Index in keyof Names]: PathParameters[Names[Index]] };

type Parsed<Name extends RouteName, Part extends 'query' | 'body'> =
  Routes[Name] extends Record<Part, infer Schema> ? [z.output<Schema>] : [];

type Inputs<Name extends RouteName> = [
  ...PathValues<ParameterNames<Name>>,
  ...Parsed<Name, 'query'>,
  ...Parsed<Name, 'body'>,
];

interface Sent {
  file: StreamableFile;
  text: string;
  stream: void;
}

type Output<Name extends RouteName> = Routes[Name] extends { sends: infer Kind extends keyof Sent }
  ? Sent[Kind]
  : Routes[Name] extends { shared: true }
    ? SharedAnswer<AnswerOf<Name>>
    : AnswerOf<Name> | SharedAnswer<AnswerOf<Name>> | MinimalAnswerOf<Name>;

type Handler<Name extends RouteName> = (
  ...parameters: [...Inputs<Name>, ...never[]]
) => Output<Name> | Promise<Output<Name>>;

type RouteDecorator<Name extends RouteName> = <Given extends Handler<Name>>(
  controller: object,
  key: string,
  descriptor: TypedPropertyDescriptor<Given>,
) => void;

const METHODS = { GET: Get, POST: Post, PUT: Put, PATCH: Patch, DELETE: Delete };
const PARAMETER = /\{(\w+)\}/g;

function bindInputs(path: string, { query, body }: RouteContract): MethodDecorator {
  const names = Array.from(path.matchAll(PARAMETER), ([, name]) => name as keyof PathParameters);
  // A global pipe would also run for every parameter that has no schema.
  const pipes = [validationPipe()];
  const inputs = [
    ...names.map((name) => Param(name, { schema: PATH_PARAMETERS[name], pipes })),
    ...(query ? [Query({ schema: query, pipes })] : []),
    ...(body ? [Body({ schema: body, pipes })] : []),
  ];
  // From right to left, as TypeScript applies decorators, so that the API description lists them in order.
  return (controller, key) => [...inputs.entries()].reverse().forEach(([index, bind]) => bind(controller, key, index));
}

/**
 * Serves a route of the contracts. The handler is given the path's parameters in their order, then the query, then the
 * body, all validated. Parameters with decorators of their own come after those.
 */
export function Route<Name extends RouteName>(name: Name): RouteDecorator<Name> {
  const contract: RouteContract = ROUTES[name];
  const { access, summary, returns, minimal, shared, upload, streamed } = contract;
  const [method, path] = name.split(' ') as [Method, string];
  const status = contract.status ?? (returns || method === 'GET' ? 200 : 204);
  return applyDecorators(
    bindInputs(path, contract),
    METHODS[method](path.replace(PARAMETER, ':$1')),
    HttpCode(status),
    RouteConfig({ access, upload, streamed }),
    ApiOperation({ summary }),
    ApiExtension('x-access', access),
    ApiResponse({ status, description: 'Done', ...(returns && { standardSchema: returns }) }),
    ApiResponse({ status: 'default', description: 'Refused', standardSchema: Problem }),
    ...(method === 'GET' ? [] : [ApiHeader({ name: 'Idempotency-Key', required: false })]),
    ...(shared ? [ApiResponse({ status: 304, description: 'The ETag in If-None-Match still holds' })] : []),
    ...(minimal ? describeMinimal(minimal) : []),
    ...(upload
      ? [ApiConsumes('application/octet-stream'), ApiBody({ schema: { type: 'string', format: 'binary' } })]
      : []),
  );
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
