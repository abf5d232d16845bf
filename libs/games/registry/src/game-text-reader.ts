import { ok, type Game, type MatchReader, type ReadMatch, type ReadOptions, type Result } from '@scorebook/games-core';
import { FormatFinder } from './format-finder';

export interface FoundMatch {
  readonly game: Game;
  readonly format: { readonly id: string };
  readonly match: ReadMatch;
}

/** Reads a game file of any known format from its text, in pieces. Once it has refused, it keeps refusing. */
export class GameTextReader {
  private readonly finder: FormatFinder;
  private reader: MatchReader | undefined;
  private foundAny = false;

  /** `otherFormats` are those that the caller reads by itself, to be named in a refusal. */
  constructor(
    private readonly options: ReadOptions,
    otherFormats: readonly string[] = [],
  ) {
    this.finder = new FormatFinder(otherFormats);
  }

  push(text: string): Result<readonly FoundMatch[]> {
    return this.read(text, false);
  }

  end(text = ''): Result<readonly FoundMatch[]> {
    return this.read(text, true);
  }

  private read(piece: string, last: boolean): Result<readonly FoundMatch[]> {
    const found = this.finder.push(piece, last);
    if (!found.ok) return found;
    if (!found.value) return ok([]);
    const { game, format, text } = found.value;
    this.reader ??= format.reader(this.options);
    const matches = [...this.reader.push(text), ...(last ? this.reader.end() : [])];
    this.foundAny ||= matches.length > 0;
    if (last && !this.foundAny) return this.finder.refuseAsGameless();
    return ok(matches.map((match) => ({ game, format, match })));
  }
}
