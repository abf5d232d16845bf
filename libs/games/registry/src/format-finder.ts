import { ok, type FileFormat, type Game, type Refused, type Result } from '@scorebook/games-core';
import { GAMES } from './games';
import { refuseFile, type FileRefusalCode } from './refusals';

export interface Recognised {
  readonly game: Game;
  readonly format: FileFormat;
}

export interface GameText extends Recognised {
  readonly text: string;
}

const HEAD_CHARACTERS = 64_000;

function recognise(head: string): Recognised | undefined {
  for (const game of GAMES) {
    const format = game.formats.find((candidate) => candidate.recognises(head));
    if (format) return { game, format };
  }
  return undefined;
}

/** Holds a game file's text, in pieces, until its format is known. Once it has refused, it keeps refusing. */
export class FormatFinder {
  private head = '';
  private recognised: Recognised | undefined;
  private refused: Refused | undefined;

  /** `otherFormats` are those that the caller reads by itself, to be named in a refusal. */
  constructor(private readonly otherFormats: readonly string[] = []) {}

  /** Null until there is enough to tell the format. */
  push(text: string, last: boolean): Result<GameText | null> {
    if (this.refused) return this.refused;
    if (this.recognised) return ok({ ...this.recognised, text });

    this.head += text;
    if (this.head.length < HEAD_CHARACTERS && !last) return ok(null);
    const head = this.head;
    this.head = '';
    this.recognised = recognise(head.slice(0, HEAD_CHARACTERS));
    if (this.recognised) return ok({ ...this.recognised, text: head });
    return this.giveUp(last && head.trim() === '' ? 'empty-file' : 'unrecognised-file');
  }

  /** For a file in which the format's reader has found nothing. */
  refuseAsGameless(): Refused {
    return this.giveUp('no-games-in-file');
  }

  private giveUp(code: FileRefusalCode): Refused {
    return (this.refused = refuseFile(code, this.otherFormats, this.recognised?.format.id));
  }
}
