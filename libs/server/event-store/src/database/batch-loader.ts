import DataLoader from 'dataloader';
import { DatabaseUnavailable } from './database-unavailable';

/**
 * Lets requests share a statement: those of one turn of the event loop, and all that are made while the last statement
 * is under way. Nothing is cached: the statement starts after each of them was made, so it sees all that had been
 * committed by then. `run` gives one answer for each request.
 */
export function batchLoader<Request, Answer>(
  run: (requests: readonly Request[]) => Promise<Answer[]>,
): DataLoader<Request, Answer> {
  async function runBatch(requests: readonly Request[]): Promise<(Answer | Error)[]> {
    try {
      return await run(requests);
    } catch (error) {
      if (error instanceof DatabaseUnavailable || requests.length === 1) throw error;
      // One request's bad value must not fail the others.
      const alone = requests.map((request) => run([request]).catch((own: Error) => [own]));
      return (await Promise.all(alone)).flatMap<Answer | Error>((answers) => answers);
    }
  }
  let underWay: Promise<unknown> = Promise.resolve();
  return new DataLoader(
    (requests) => {
      const answers = runBatch(requests);
      underWay = answers.catch(() => {});
      return answers;
    },
    // By default a batch would close before the next socket has been read.
    { cache: false, batchScheduleFn: (dispatch) => void underWay.then(() => setImmediate(dispatch)) },
  );
}
