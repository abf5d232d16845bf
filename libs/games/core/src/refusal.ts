export type Params = Readonly<Record<string, string | number>>;

/** Why something was refused, in the terms that decide an HTTP status. */
export type RefusalKind =
  | 'malformed'
  | 'unauthenticated'
  | 'forbidden'
  | 'missing'
  | 'conflict'
  | 'too-large'
  | 'rule'
  | 'throttled'
  | 'fault'
  | 'unavailable';

/** In English and in Hungarian, so that each reader can be given theirs, also from a stored copy. */
export interface Sentence {
  readonly message: string;
  readonly hungarian: string;
}

export interface Refusal extends Sentence {
  readonly kind: RefusalKind;
  /** Stable: programs and message catalogues rely on it. */
  readonly code: string;
  readonly params: Params;
}

export interface Refused {
  readonly ok: false;
  readonly refusal: Refusal;
}

export type Result<Value> = { readonly ok: true; readonly value: Value } | Refused;

/** English texts by code, with `{name}` placeholders. */
export type RefusalCatalogue<Code extends string> = Readonly<Record<Code, readonly [RefusalKind, string]>>;

/** `hungarianParams` stand in for those `params` that are English words themselves. */
export type Refuse<Code extends string> = (code: Code, params?: Params, hungarianParams?: Params) => Refused;

/** By parameter, the Hungarian for values that are always the same few words, such as roles. */
export type Terms = Readonly<Record<string, Readonly<Record<string, string>>>>;

export function ok<Value>(value: Value): Result<Value> {
  return { ok: true, value };
}

export function fillTemplate(template: string, params: Params): string {
  return template.replace(/\{(\w+)\}/g, (placeholder, name: string) => String(params[name] ?? placeholder));
}

function inTerms(params: Params, terms: Terms): Params {
  const known = Object.entries(terms).flatMap(([name, words]) =>
    Object.entries(words).flatMap(([value, word]) => (value === params[name] ? [[name, word] as const] : [])),
  );
  return Object.fromEntries(known);
}

export function refuser<Code extends string>(
  catalogue: RefusalCatalogue<Code>,
  hungarian: Readonly<Record<NoInfer<Code>, string>>,
  terms?: Terms,
): Refuse<Code> {
  return (code, params = {}, hungarianParams = terms && inTerms(params, terms)) => {
    const [kind, template] = catalogue[code];
    return {
      ok: false,
      refusal: {
        kind,
        code,
        params,
        message: fillTemplate(template, params),
        hungarian: fillTemplate(hungarian[code], { ...params, ...hungarianParams }),
      },
    };
  };
}
