import { Duplex } from 'node:stream';
import { joinBytes } from './thread-messages';

const [STARTUP, TERMINATE] = [0, 'X'.charCodeAt(0)];
/** AuthenticationOk and ReadyForQuery. */
const WELCOME = Buffer.from('R\0\0\0\x08\0\0\0\0Z\0\0\0\x05I', 'latin1');

/** What `pg` takes for a socket. The session behind it is shared, so signing in and out stop here. */
export class ThreadSocket extends Duplex {
  constructor(private readonly send: (query: Uint8Array<ArrayBuffer>) => void) {
    super();
  }

  connect(): void {
    process.nextTick(() => this.emit('connect'));
  }

  setNoDelay(): void {}

  ref(): void {}

  override _read(): void {}

  /** `pg` corks the messages of a query, so they come here together. */
  override _writev(chunks: { chunk: Buffer }[], done: () => void): void {
    const bytes = joinBytes(chunks.map(({ chunk }) => chunk));
    if (bytes[0] === STARTUP) this.push(WELCOME);
    else if (bytes[0] === TERMINATE) this.push(null);
    else this.send(bytes);
    done();
  }
}
