import { Injectable } from '@nestjs/common';

/** Runs imports and undos one at a time, since each compares a whole file with what the others have stored. */
@Injectable()
export class ImportTurns {
  private last: Promise<unknown> = Promise.resolve();

  take<Outcome>(work: () => Promise<Outcome>): Promise<Outcome> {
    const turn = this.last.then(work);
    this.last = turn.then(
      () => {},
      () => {},
    );
    return turn;
  }
}
