import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../club-process';

const FILES = ['libs', 'apps/cli/src'].flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map(
    (file) => `${folder}/${file.replaceAll('\\', '/')}`,
  ),
);

/** Found by pattern, so that a new catalogue is checked without being listed. */
export function sourceFiles(pattern: RegExp): string[] {
  return FILES.filter((file) => pattern.test(file)).sort();
}
