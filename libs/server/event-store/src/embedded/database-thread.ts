import { MessageChannel, receiveMessageOnPort, Worker, type MessagePort } from 'node:worker_threads';
import type pg from 'pg';
import { messageOf } from '../operator-error';
import { leavesTransactionOpen, type Reply, type Request, type ThreadData } from './thread-messages';
import { ThreadSocket } from './thread-socket';
import { WORKER_SCRIPT } from './worker-script';

/** How long this thread stands still for one answer inside a transaction, and for several in a row. */
const BLOCKING_MS = { answer: 2, run: 10 };
const CRASH_SHUTDOWN = '57P02';

/** PGlite on a worker thread, and the connections to it. */
export class DatabaseThread {
  /** Why the thread has ended, unless it was closed. */
  fault: string | null = null;
  /** Settles when the thread has ended, and so can write nothing more. */
  readonly ended: Promise<void>;
  private readonly port: MessagePort;
  private readonly replies = new Int32Array(new SharedArrayBuffer(4));
  private readonly sockets = new Map<number, ThreadSocket>();
  private connections = 0;
  private closing = false;
  private inTransaction: number | null = null;
  private blockedMs = 0;

  private constructor(
    options: Pick<ThreadData, 'directory' | 'durable'>,
    private readonly onReady: () => void,
  ) {
    const { port1, port2: port } = new MessageChannel();
    const workerData: ThreadData = { ...options, port, replies: this.replies };
    const worker = new Worker(WORKER_SCRIPT, { workerData, transferList: [port] });
    this.port = port1.on('message', (reply: Reply) => {
      this.blockedMs = 0;
      this.receive(reply);
    });
    worker.on('error', (error) => (this.fault ??= messageOf(error)));
    this.ended = new Promise((resolve) => worker.once('exit', (code) => resolve(this.afterExit(code))));
  }

  static start(options: Pick<ThreadData, 'directory' | 'durable'>): Promise<DatabaseThread> {
    return new Promise((resolve, reject) => {
      const thread: DatabaseThread = new DatabaseThread(options, () => resolve(thread));
      void thread.ended.then(() => reject(new Error(thread.fault ?? undefined)));
    });
  }

  /** Options that make `pg` connect to this database. */
  clientConfig(urgent = false): pg.ClientConfig {
    // Given here, they cannot come from variables in the environment that are meant for a server.
    return { stream: () => this.connect(urgent), user: 'postgres', ssl: false };
  }

  async close(): Promise<void> {
    this.closing = true;
    this.port.postMessage('close' satisfies Request);
    await this.ended;
  }

  private connect(urgent: boolean): ThreadSocket {
    const connection = this.connections++;
    const socket: ThreadSocket = new ThreadSocket((bytes) => {
      if (this.fault !== null || this.closing) return void socket.destroy(this.loss());
      const seen = Atomics.load(this.replies, 0);
      this.port.postMessage({ connection, urgent, bytes } satisfies Request, [bytes.buffer]);
      if (this.inTransaction === connection) queueMicrotask(() => this.waitBriefly(seen));
    });
    this.sockets.set(connection, socket);
    return socket.once('close', () => this.sockets.delete(connection));
  }

  /**
   * An open transaction holds up every other connection. If each of its answers waited for a turn of a busy event loop,
   * a few quick statements would keep a move waiting for as many turns.
   */
  private waitBriefly(seen: number): void {
    if (this.blockedMs >= BLOCKING_MS.run) return;
    const startedAt = performance.now();
    Atomics.wait(this.replies, 0, seen, BLOCKING_MS.answer);
    this.blockedMs += performance.now() - startedAt;
    this.receiveArrived();
  }

  private receiveArrived(): void {
    for (let next; (next = receiveMessageOnPort(this.port));) this.receive(next.message as Reply);
  }

  private receive(reply: Reply): void {
    if (reply === 'ready') return this.onReady();
    if ('fault' in reply) return void (this.fault = reply.fault);
    const { connection, bytes } = reply;
    this.inTransaction = leavesTransactionOpen(bytes) ? connection : null;
    this.sockets.get(connection)?.push(bytes);
  }

  private afterExit(code: number): void {
    this.receiveArrived();
    this.port.close();
    if (code !== 0 || !this.closing) this.fault ??= `its thread ended with code ${code}`;
    for (const socket of this.sockets.values()) socket.destroy(this.loss());
  }

  private loss(): Error {
    return Object.assign(new Error(this.fault ?? 'it is closed'), { code: CRASH_SHUTDOWN });
  }
}
