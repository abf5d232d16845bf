import { ok, type MatchReader, type ReadMatch, type ReadOptions, type Result } from '@scorebook/games-core';
import { GameFileDecoder, type GameText, type Recognised } from './game-file-decoder';

export interface FoundMatch extends Recognised {
  readonly match: ReadMatch;
}

/** Reads a game file of any known format from its bytes, in pieces. Once it has refused, it keeps refusing. */
export class GameFileReader {
  private readonly decoder: GameFileDecoder;
  private reader: MatchReader | undefined;
  private foundAny = false;

  /** `otherFormats` are those that the caller reads by itself, to be named in a refusal. */
  constructor(
    private readonly options: ReadOptions,
    otherFormats: readonly string[] = [],
  ) {
    this.decoder = new GameFileDecoder(otherFormats);
  }

  push(bytes: Uint8Array): Result<readonly FoundMatch[]> {
    return this.read(this.decoder.push(bytes), false);
  }

  end(): Result<readonly FoundMatch[]> {
    return this.read(this.decoder.end(), true);
  }

  private read(decoded: Result<GameText | null>, last: boolean): Result<readonly FoundMatch[]> {
    if (!decoded.ok) return decoded;
    if (!decoded.value) return ok([]);
    const { game, format, text } = decoded.value;
    this.reader ??= format.reader(this.options);
    const matches = [...this.reader.push(text), ...(last ? this.reader.end() : [])];
    this.foundAny ||= matches.length > 0;
    if (last && !this.foundAny) return this.decoder.refuseAsGameless();
    return ok(matches.map((match) => ({ game, format, match })));
  }
}
