import { FileDecoder, type ReadOptions, type Result } from '@scorebook/games-core';
import { GameTextReader, type FoundMatch } from './game-text-reader';

export class GameFileReader {
  private readonly decoder = new FileDecoder();
  private readonly reader: GameTextReader;

  constructor(options: ReadOptions, otherFormats: readonly string[] = []) {
    this.reader = new GameTextReader(options, otherFormats);
  }

  push(bytes: Uint8Array): Result<readonly FoundMatch[]> {
    return this.reader.push(this.decoder.push(bytes));
  }

  end(): Result<readonly FoundMatch[]> {
    return this.reader.end(this.decoder.end());
  }
}
