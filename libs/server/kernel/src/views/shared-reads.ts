/**
 * Lets many callers share one read. A read that is under way may have missed a caller's write, so whoever comes during
 * it shares the next one.
 */
export class SharedReads<Value> {
  private readonly waiting = new Map<string, Promise<Value>>();
  private readonly latest = new Map<string, Promise<unknown>>();

  constructor(private readonly load: (key: string) => Promise<Value>) {}

  read(key: string): Promise<Value> {
    return this.waiting.get(key) ?? this.queue(key);
  }

  private queue(key: string): Promise<Value> {
    const reading = (this.latest.get(key) ?? Promise.resolve()).then(() => {
      this.waiting.delete(key);
      return this.load(key);
    });
    const over: Promise<unknown> = reading
      .catch(() => {})
      .then(() => this.latest.get(key) === over && this.latest.delete(key));
    this.waiting.set(key, reading);
    this.latest.set(key, over);
    return reading;
  }
}
