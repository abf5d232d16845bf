/** Small enough that the embedded database is never blocked for long, whatever the events are. */
export const BATCH_SIZE = 50;
const LARGEST_BATCH = 500;
const SERVER_BATCH_SIZE = 1000;
const BATCH_MS = 10;

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * Sizes one follower's batches. Most followers skip most events, and then a batch costs little besides its commit. So
 * on the embedded database a follower that is behind takes as many events as its last batch shows to fit in `BATCH_MS`.
 */
export class BatchSizer {
  private size = BATCH_SIZE;

  constructor(
    private readonly embedded: boolean,
    private readonly now: () => number = processorMs,
  ) {}

  /** `work` says whether more may be waiting. */
  async step(work: (batchSize: number) => Promise<boolean>): Promise<boolean> {
    if (!this.embedded) return work(SERVER_BATCH_SIZE);
    const startedAt = this.now();
    const more = await work(this.size);
    const fitting = Math.floor((this.size * BATCH_MS) / Math.max(this.now() - startedAt, 1));
    this.size = Math.max(BATCH_SIZE, Math.min(fitting, more ? 2 * this.size : this.size, LARGEST_BATCH));
    return more;
  }
}
