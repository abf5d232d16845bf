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
  | 'unavailable';

export interface Refusal {
  readonly kind: RefusalKind;
  /** Stable: programs and message catalogues rely on it. */
  readonly code: string;
  readonly params: Params;
  readonly message: string;
  readonly hungarian?: string;
}

export interface Refused {
  readonly ok: false;
  readonly refusal: Refusal;
}

export type Result<Value> = { readonly ok: true; readonly value: Value } | Refused;

/** English texts by code, with `{name}` placeholders. */
export type RefusalCatalogue<Code extends string> = Readonly<Record<Code, readonly [RefusalKind, string]>>;

export type Refuse<Code extends string> = (code: Code, params?: Params) => Refused;

export function ok<Value>(value: Value): Result<Value> {
  return { ok: true, value };
}

export function fillTemplate(template: string, params: Params): string {
  return template.replace(/\{(\w+)\}/g, (placeholder, name: string) => String(params[name] ?? placeholder));
}

export function refuser<Code extends string>(
  catalogue: RefusalCatalogue<Code>,
  hungarian?: Readonly<Record<NoInfer<Code>, string>>,
): Refuse<Code> {
  return (code, params = {}) => {
    const [kind, template] = catalogue[code];
    return {
      ok: false,
      refusal: {
        kind,
        code,
        params,
        message: fillTemplate(template, params),
        ...(hungarian && { hungarian: fillTemplate(hungarian[code], params) }),
      },
    };
  };
}
