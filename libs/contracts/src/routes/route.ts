import { z } from 'zod';
import { Slug } from '../common';
import type { Role } from '../people';

/** `open` is for anyone; `reader` for anyone unless the club requires sign-in; a role for it and those above it. */
export type Access = 'open' | 'reader' | Role;

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

export interface RouteContract {
  readonly access: Access;
  readonly summary: string;
  readonly query?: z.ZodType;
  /** Of a JSON body. */
  readonly body?: z.ZodType;
  /** The body is a file's bytes. */
  readonly upload?: true;
  /** The upload is too large to hold in memory, so the handler reads it from the request and limits its size. */
  readonly streamed?: true;
  /** Of a JSON answer. */
  readonly returns?: z.ZodType;
  /** Many read it. Its answer is made once for each change, is compressed, and has an ETag. */
  readonly shared?: true;
  /** The answer in place of `returns` under `Prefer: return=minimal`, or `none` for a 204. */
  readonly minimal?: z.ZodType | 'none';
  /** For an answer that is not plain JSON. A handler writes a `stream` to the reply by itself. */
  readonly sends?: 'file' | 'text' | 'stream';
  /** By default 200, or 204 for a write with no answer. */
  readonly status?: number;
}

/** A route's name is its method and its path under `/api`, such as `GET /matches/{id}`. */
export type RouteTable = Readonly<Record<`${Method} /${string}`, RouteContract>>;

/** Any text may name something that does not exist, but only printable text may reach the database. */
const PathId = z.string().regex(/^[^\p{Cc}\p{Cs}]*$/u, 'must be an id that this club gave out');
const Ordinal = z.coerce.number().int().min(1);

/** A parameter's name means the same in every path. */
export const PATH_PARAMETERS = {
  id: PathId,
  player: PathId,
  team: PathId,
  fixture: PathId,
  round: Ordinal,
  number: Ordinal,
  position: Ordinal,
  kind: Slug,
  variant: Slug,
};

export type PathParameters = { [Name in keyof typeof PATH_PARAMETERS]: z.output<(typeof PATH_PARAMETERS)[Name]> };

/** In the order of the path. A name that `PATH_PARAMETERS` lacks gives `never`, so no handler or call compiles. */
export type ParameterNames<Path extends string> = Path extends `${string}{${infer Name}}${infer Rest}`
  ? [Name & keyof PathParameters, ...ParameterNames<Rest>]
  : [];
