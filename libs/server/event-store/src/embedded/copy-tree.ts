import { cpSync } from 'node:fs';

export function copyTree(from: string, to: string): void {
  // Without a filter, some releases of Node crash on Windows under a folder with accents.
  cpSync(from, to, { recursive: true, dereference: true, filter: () => true });
}
