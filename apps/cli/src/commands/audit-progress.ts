import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Totals } from './audit-report';
import { printLines } from './print-lines';

const QUIET_MS = 1000;
const CLEAR_LINE = '\r\x1b[K';

/** Prints an audit's lines. Once it has run a while, a terminal also shows under them how far it has come. */
export class AuditProgress {
  private readonly started = performance.now();
  private isShown = false;
  private isPrinting = false;
  private isInterrupted = false;

  constructor(private readonly totals: Readonly<Totals>) {
    process.once('SIGINT', this.interrupt);
  }

  /** `filesRead` includes the share of the current one. */
  async print(lines: readonly string[], filesRead: number): Promise<void> {
    // Short files are read without waiting for anything, and Ctrl+C is only heard between turns of the event loop.
    await nextTurn();
    this.hide();
    this.isPrinting = true;
    await printLines(lines);
    this.isPrinting = false;
    if (this.isInterrupted) return this.interrupt();
    if (!process.stderr.isTTY || performance.now() - this.started < QUIET_MS) return;
    const { files, games } = this.totals;
    process.stderr.write(`Auditing: ${Math.floor((100 * filesRead) / files)}%, ${games} games`);
    this.isShown = true;
  }

  close(): void {
    this.hide();
    process.off('SIGINT', this.interrupt);
  }

  private hide(): void {
    if (this.isShown) process.stderr.write(CLEAR_LINE);
    this.isShown = false;
  }

  /** Waits for a write to finish, so that the output ends with a whole line. A second Ctrl+C does not wait. */
  private readonly interrupt = (): void => {
    this.isInterrupted = true;
    if (this.isPrinting) return;
    this.hide();
    process.stderr.write(`Interrupted after ${this.totals.games} games. The rest has not been checked.\n`);
    // With no listener left, this ends the process as Ctrl+C would have, which also stops a shell's loop.
    process.kill(process.pid, 'SIGINT');
  };
}
