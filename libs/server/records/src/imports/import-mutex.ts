import { Injectable } from '@nestjs/common';

/** Runs imports and undos one at a time, since each compares a whole file with what the others have stored. */
@Injectable()
export class ImportMutex {
  private last: Promise<unknown> = Promise.resolve();

  runExclusive<Outcome>(work: () => Promise<Outcome>): Promise<Outcome> {
    const outcome = this.last.then(work);
    this.last = outcome.then(
      () => {},
      () => {},
    );
    return outcome;
  }
}
