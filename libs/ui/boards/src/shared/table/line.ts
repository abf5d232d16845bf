import type { Params } from '@scorebook/games-core';

/** A whole sentence from a game's catalogue, under `<kind>.status`. */
export interface Line {
  readonly key: string;
  readonly values?: Params;
}
