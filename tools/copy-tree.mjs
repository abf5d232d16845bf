import { cpSync } from 'node:fs';

/** There is always a filter, since without one some releases of Node crash on Windows under a folder with accents. */
export function copyTree(from, to, filter = () => true) {
  cpSync(from, to, { recursive: true, dereference: true, filter });
}
