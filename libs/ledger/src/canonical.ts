const LONE_SURROGATE = /\p{Cs}/u;

/**
 * RFC 8785 text. Only safe integers and well-formed strings are allowed, so that any language reads back the same
 * value; anything else is a programming error and throws. Undefined fields are left out.
 */
export function canonicalJson(value: unknown): string {
  if (value === null || typeof value === 'boolean') return String(value);
  if (typeof value === 'number') {
    if (!Number.isSafeInteger(value)) throw new TypeError(`${value} is not a safe integer`);
    return JSON.stringify(value);
  }
  if (typeof value === 'string') {
    if (LONE_SURROGATE.test(value)) throw new TypeError('A string holds a lone surrogate');
    return JSON.stringify(value);
  }
  if (Array.isArray(value)) return `[${Array.from(value, canonicalJson).join(',')}]`;
  if (Object.prototype.toString.call(value) !== '[object Object]') throw new TypeError(`${String(value)} is not JSON`);

  const fields = value as Readonly<Record<string, unknown>>;
  const members = Object.keys(fields)
    .filter((key) => fields[key] !== undefined)
    // The default order compares UTF-16 code units, as the RFC requires.
    .sort()
    .map((key) => `${canonicalJson(key)}:${canonicalJson(fields[key])}`);
  return `{${members.join(',')}}`;
}
