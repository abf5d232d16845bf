import { codeOf, messageOf } from '../operator-error';

/** The server could not be reached, or the connection was lost. A write that ends so may have been committed. */
export class DatabaseUnavailable extends Error {
  constructor(cause: unknown) {
    super(`The database is away (${messageOf(cause)})`);
  }
}

/** Connection faults, a server that shuts down or starts up, a session ended for stalling, and the socket's own. */
const LOST_CODES = /^(08...|57P0.|25P03|ECONNRESET|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH)$/;
/** `pg` gives these no code. */
const LOST_MESSAGES = /^(Connection terminated|Client has encountered a connection error)/;

export function isConnectionLoss(error: unknown): boolean {
  return LOST_CODES.test(codeOf(error) ?? '') || LOST_MESSAGES.test(messageOf(error));
}
