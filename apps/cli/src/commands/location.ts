import { homedir } from 'node:os';
import { join, resolve, sep } from 'node:path';
import { OperatorError, type DatabaseLocation } from '@scorebook/event-store';
import { readEnvironment } from '@scorebook/server';

export interface DataOptions {
  readonly data?: string;
}

/** Outside the checkout or the installed package, so that replacing those never touches a club. */
export function dataDirectory({ data }: DataOptions): string {
  return data === undefined ? join(homedir(), '.scorebook') : resolve(data);
}

export function locationOf(options: DataOptions): DatabaseLocation {
  const url = readEnvironment().DATABASE_URL;
  return url ? { url } : { directory: dataDirectory(options) };
}

/**
 * Refuses a data directory that an install would delete. Not for exports, so that a club that is there can be rescued.
 */
export function requireLasting(location: DatabaseLocation): void {
  if ('directory' in location && location.directory.split(sep).includes('node_modules')) {
    throw new OperatorError(
      `${location.directory} is inside node_modules, which the next install replaces. Name another directory with --data.`,
    );
  }
}

/** Never the URL itself, which can hold a password. */
export function describeLocation(location: DatabaseLocation): string {
  return 'url' in location ? 'the database of DATABASE_URL' : location.directory;
}
