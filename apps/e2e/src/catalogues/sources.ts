import { globSync } from 'node:fs';
import { resolve } from 'node:path';

export const ROOT = resolve(__dirname, '../../../..');

/** Found by pattern, so that a new catalogue is checked without being listed. */
export function sourceFiles(...patterns: string[]): string[] {
  return globSync(patterns, { cwd: ROOT }).sort();
}
