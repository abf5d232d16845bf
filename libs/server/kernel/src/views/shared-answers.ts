import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { SharedAnswer } from '../http/shared-answer';

const KEPT = { answers: 1000, bytes: 32 * 1024 * 1024, ms: 10 * 60 * 1000 };

interface Kept {
  readonly inputs: string;
  readonly answer: Promise<SharedAnswer<unknown>>;
}

export interface SharedView {
  /** Tells it from all other views. */
  readonly name: readonly unknown[];
  /** Whatever can change the answer, as it was just read. */
  readonly inputs: readonly unknown[];
  readonly confidential?: boolean;
}

/**
 * The latest answer of each view that many read. Nothing has to invalidate one: each reader says what it is to be made
 * from, and it is made again if that differs.
 */
@Injectable()
export class SharedAnswers {
  /** They expire, so that an erased name does not linger in memory. */
  private readonly kept = new LRUCache<string, Kept>({
    max: KEPT.answers,
    maxSize: KEPT.bytes,
    ttl: KEPT.ms,
    ttlAutopurge: true,
  });

  get<Value>(view: SharedView, make: () => Value | Promise<Value>): Promise<SharedAnswer<Value>> {
    const [name, inputs] = [JSON.stringify(view.name), JSON.stringify(view.inputs)];
    const known = this.kept.get(name);
    if (known?.inputs === inputs) return known.answer as Promise<SharedAnswer<Value>>;

    const answer = Promise.resolve()
      .then(make)
      .then((value) => new SharedAnswer(value, view.confidential));
    const isLatest = (): boolean => this.kept.peek(name)?.answer === answer;
    this.kept.set(name, { inputs, answer }, { size: 1 });
    answer.then(
      ({ json }) => isLatest() && this.kept.set(name, { inputs, answer }, { size: json.length }),
      () => isLatest() && this.kept.delete(name),
    );
    return answer;
  }
}
