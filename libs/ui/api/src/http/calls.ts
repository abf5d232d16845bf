import type { PathOf, RouteName, Routes } from '@scorebook/contracts';
import type { z } from 'zod';

export type RouteWith<Trait> = { [Name in RouteName]: Routes[Name] extends Trait ? Name : never }[RouteName];

export type ReadRoute = Extract<RouteName, `GET ${string}`>;
export type WriteRoute = Exclude<RouteName, ReadRoute>;
export type JsonRoute = ReadRoute & RouteWith<{ returns: object }>;
export type FileRoute = RouteWith<{ sends: 'file' }>;

/** A URL has no way to say null. */
type InUrl<Values> = { [Key in keyof Values]: Exclude<Values[Key], null> };

export type QueryOf<Name extends RouteName> = Routes[Name] extends { query: infer Schema }
  ? InUrl<z.input<Schema>>
  : undefined;

type BodyOf<Name extends RouteName> = Routes[Name] extends { upload: true }
  ? Blob
  : Routes[Name] extends { body: infer Schema }
    ? z.input<Schema>
    : undefined;

type MayBeEmpty<Value> = Record<never, never> extends Value ? true : false;

type PathPart<Name extends RouteName> = Name extends `${string}{${string}`
  ? { readonly path: PathOf<Name> }
  : { readonly path?: undefined };

type QueryPart<Query> = [Query] extends [undefined]
  ? { readonly query?: undefined }
  : MayBeEmpty<Query> extends true
    ? { readonly query?: Query }
    : { readonly query: Query };

type BodyPart<Body> = undefined extends Body ? { readonly body?: Body } : { readonly body: Body };

/** What goes into a route's URL. */
export type Address<Name extends RouteName> = PathPart<Name> & QueryPart<QueryOf<Name>>;

export type Call<Name extends RouteName> = Address<Name> & BodyPart<BodyOf<Name>>;

/** As a function's last parameter, it may be left out when nothing in it is required. */
export type OptionalIfEmpty<Value> = MayBeEmpty<Value> extends true ? [value?: Value] : [value: Value];
