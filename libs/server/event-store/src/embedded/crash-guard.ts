import type { PGlite } from '@electric-sql/pglite';
import { messageOf, OperatorError } from '../operator-error';

type Answer = Awaited<ReturnType<PGlite['execProtocolStream']>>;

/** The functions of its WebAssembly module that PGlite's query loop calls. */
interface QueryLoop {
  _PostgresMainLoopOnce(): void;
  _PostgresSendReadyForQueryIfNecessary(): void;
  stackRestore(pointer: number): void;
}

const CRASH_SHUTDOWN = '57P02';
/** Query and Sync, the messages whose answer a client waits for. */
const AWAITED = ['Q', 'S'].map((type) => type.charCodeAt(0));
const listeners = new Set<(fault: OperatorError) => void>();

/** Calls the listener when an embedded database of this process has crashed. Only a restart recovers it. */
export function onEmbeddedCrash(listener: (fault: OperatorError) => void): void {
  listeners.add(listener);
}

/**
 * When PostgreSQL cannot write its log it aborts. PGlite swallows that and runs the dead engine on, which hangs the
 * process. This stops the engine there instead, and answers that statement and every later one with an error.
 */
export class CrashGuard {
  crashed = false;
  /** The last PANIC or FATAL message from PostgreSQL. */
  cause: string | undefined;

  constructor(
    private readonly directory: string,
    private readonly options = { silent: false },
  ) {}

  readonly onStderr = (line: string): boolean => {
    this.cause = /(?:PANIC|FATAL): +(.*)/.exec(line)?.[1] ?? this.cause;
    return false;
  };

  watch(pglite: PGlite): void {
    const loop = pglite.Module as unknown as QueryLoop;
    const [step, execute] = [loop._PostgresMainLoopOnce, pglite.execProtocolStream.bind(pglite)];
    loop._PostgresMainLoopOnce = () => {
      try {
        step();
      } catch (error) {
        const { name, status } = error as { name?: string; status?: number };
        // An ordinary SQL error also leaves by an exception, with another status.
        if (name === 'RuntimeError' || (name === 'ExitStatus' && status === 1)) this.stop(loop, error);
        throw error;
      }
    };
    pglite.execProtocolStream = async (message, options) => {
      try {
        if (!this.crashed) return await execute(message, options);
      } catch (error) {
        if (!this.crashed) throw error;
      }
      return AWAITED.includes(message[0] ?? 0) ? this.errorResponse() : [];
    };
  }

  private stop(loop: QueryLoop, error: unknown): void {
    this.crashed = true;
    // PGlite calls these two after catching, so they are the only way out of its loop.
    loop.stackRestore = loop._PostgresSendReadyForQueryIfNecessary = () => {
      throw error;
    };
    const fault = new OperatorError(
      `The database in ${this.directory} has stopped (${this.cause ?? messageOf(error)}). Free some space on its disk, and start Scorebook again. Every action that was confirmed is kept.`,
      'input',
    );
    if (!this.options.silent) for (const listener of listeners) listener(fault);
  }

  private errorResponse(): Answer {
    const error = Object.assign(new Error(this.cause ?? 'it has stopped'), { code: CRASH_SHUTDOWN });
    const messages = [Object.assign(error, { name: 'error' }), { name: 'readyForQuery', status: 'I' }];
    return messages.map((message) => Object.assign(message, { length: 0 })) as Answer;
  }
}
