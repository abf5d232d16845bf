import { RefusalError } from '@scorebook/games-core';
import { refuseAdvice } from '@scorebook/review';

const MOST_WAITING = 10;

interface Waiting {
  run(): Promise<void>;
  refuse(error: Error): void;
}

/** Runs one search at a time. A member has one place in the queue, and their newer question takes it over. */
export class Turns {
  private readonly waiting = new Map<string, Waiting>();
  private working = false;

  take<Value>(member: string, work: () => Promise<Value>): Promise<Value> {
    return new Promise((resolve, refuse) => {
      const earlier = this.waiting.get(member);
      if (!earlier && this.waiting.size >= MOST_WAITING) throw new RefusalError(refuseAdvice('engine-busy').refusal);
      earlier?.refuse(new RefusalError(refuseAdvice('question-replaced').refusal));
      this.waiting.set(member, { run: () => work().then(resolve, refuse), refuse });
      void this.work();
    });
  }

  private async work(): Promise<void> {
    if (this.working) return;
    this.working = true;
    for (const [member, { run }] of this.waiting) {
      this.waiting.delete(member);
      await run();
    }
    this.working = false;
  }
}
