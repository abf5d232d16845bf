import { randomHex } from '../http/random-hex';

const KEY = 'scorebook.browser';

/** The same in all tabs of this browser. Undefined where storage is forbidden. */
export function browserId(): string | undefined {
  try {
    const id = localStorage.getItem(KEY) ?? randomHex(16);
    localStorage.setItem(KEY, id);
    return id;
  } catch {
    return undefined;
  }
}
