/** All that a content security policy can name. URLs allow more in a host, such as `*`, `;` and `'`. */
const PLAIN_ORIGIN = /^https?:\/\/[a-z\d-]+(\.[a-z\d-]+)*(:\d+)?$/;

/** The site of an address as people write it, which may be a page's or lack its `https://`. Null if it is none. */
export function originOf(text: string): string | null {
  const address = text.includes('://') ? text : `https://${text}`;
  if (/\s/.test(text) || !URL.canParse(address)) return null;
  const { origin, username } = new URL(address);
  return username === '' && PLAIN_ORIGIN.test(origin) ? origin : null;
}
