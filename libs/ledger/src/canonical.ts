const LONE_SURROGATE = /\p{Cs}/u;
/** Nearly every string is an id, a hash or a move, which stands between its quotes as it is. */
const PLAIN = /^[ !#-[\]-~]*$/;

function canonicalString(text: string): string {
  if (PLAIN.test(text)) return `"${text}"`;
  if (LONE_SURROGATE.test(text)) throw new TypeError('A string holds a lone surrogate');
  return JSON.stringify(text);
}

function canonicalObject(fields: Readonly<Record<string, unknown>>): string {
  let members = '';
  // The default order compares UTF-16 code units, as the RFC requires.
  for (const key of Object.keys(fields).sort()) {
    const value = fields[key];
    if (value !== undefined) members += `${members && ','}${canonicalString(key)}:${canonicalJson(value)}`;
  }
  return `{${members}}`;
}

/**
 * RFC 8785 text. Only safe integers and well-formed strings are allowed, so that any language reads back the same
 * value; anything else is a programming error and throws. Undefined fields are left out.
 */
export function canonicalJson(value: unknown): string {
  if (typeof value === 'string') return canonicalString(value);
  if (typeof value === 'number' && !Number.isSafeInteger(value)) throw new TypeError(`${value} is not a safe integer`);
  if (value === null || typeof value === 'boolean' || typeof value === 'number') return String(value);
  if (Array.isArray(value)) {
    let items = '';
    for (const item of value) items += (items && ',') + canonicalJson(item);
    return `[${items}]`;
  }
  if (Object.prototype.toString.call(value) !== '[object Object]') throw new TypeError(`${String(value)} is not JSON`);
  return canonicalObject(value as Readonly<Record<string, unknown>>);
}
