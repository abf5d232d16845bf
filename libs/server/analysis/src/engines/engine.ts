import type { ReviewFault } from '@scorebook/contracts';
import type { Analysis, ReviewedMatch } from '@scorebook/review';

const QUOTED = 1500;

export class EngineFault extends Error {
  /** `detail` is for the server's log. */
  constructor(
    readonly fault: ReviewFault,
    detail: string,
  ) {
    super(detail);
  }
}

/** A running engine. */
export interface Dialogue {
  /** Its working directory, which is removed when it ends. */
  readonly folder: string;
  /** Sends the commands, and gives all that the engine prints up to the line that `last` matches. */
  ask(commands: readonly string[], last: RegExp): Promise<string>;
}

export interface Assignment extends ReviewedMatch {
  readonly depth: number;
  /** To be called after each fact of the record. */
  readonly advance: () => void;
}

/** What fair play needs to know of any engine. */
export interface Reviewer {
  /** The game that it reviews. */
  readonly kind: string;
  /** Each variant has an ordinary start of its own. */
  readonly startsByVariant?: true;
  /** The same for positions that an opinion carries over between, such as one with the colours exchanged. */
  positionKey(position: string, variant: string): string;
}

/** All that Scorebook knows about one outside program. */
export interface Engine extends Reviewer {
  readonly name: string;
  /** Also the name of its Debian package. */
  readonly command: string;
  readonly arguments: readonly string[];
  /** The environment variable that names another executable. With `_DEPTH` after it, it sets the depth. */
  readonly variable: string;
  readonly depth: { readonly least: number; readonly usual: number; readonly most: number };
  analyse(dialogue: Dialogue, assignment: Assignment): Promise<Analysis>;
}

/** The groups of what an engine must have said. */
export function expectIn(answer: string, pattern: RegExp): string[] {
  const found = pattern.exec(answer);
  if (!found)
    throw new EngineFault('garbled', `It did not say ${pattern}, but ${JSON.stringify(answer.slice(-QUOTED))}.`);
  return found.slice(1);
}
