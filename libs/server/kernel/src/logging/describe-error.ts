import { types } from 'node:util';
import { codeOf } from '@scorebook/event-store';

/** PostgreSQL's data exceptions and JSON's syntax errors quote the text that they could not read. */
function quotesItsInput(error: Error): boolean {
  return error.name === 'SyntaxError' || /^22\w{3}$/.test(codeOf(error) ?? '');
}

/** An error as it may be logged. Its own fields are left out: a query's parameters can be names or secrets. */
export function describeError(error: unknown): string {
  if (!types.isNativeError(error)) return String(error);
  const frames = (error.stack ?? '').replace(error.message, '').match(/\n +at .*/g) ?? [];
  const message = quotesItsInput(error) ? error.message.replace(/["'].*["']/s, '"…"') : error.message;
  return `${error.name}: ${message || codeOf(error)}${frames.join('')}`;
}
