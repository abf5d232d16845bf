import { FileDecoder, ok, type FileFormat, type Game, type Refused, type Result } from '@scorebook/games-core';
import { GAMES } from './games';
import { refuse, type FileRefusalCode } from './refusals';

export interface Recognised {
  readonly game: Game;
  readonly format: FileFormat;
}

export interface GameText extends Recognised {
  readonly text: string;
}

const HEAD_CHARACTERS = 64_000;
const SIGNATURE_BYTES = 4;
const SIGNATURES: readonly (readonly [start: string, code: FileRefusalCode])[] = [
  ['RGMH', 'xg-file'],
  ['PK\x03\x04', 'archive-file'],
  ['PK\x05\x06', 'archive-file'],
  ['\x1f\x8b', 'archive-file'],
  ['7z\xbc\xaf', 'archive-file'],
  ['Rar!', 'archive-file'],
];

function recognise(head: string): Recognised | undefined {
  for (const game of GAMES) {
    const format = game.formats.find((candidate) => candidate.recognises(head));
    if (format) return { game, format };
  }
  return undefined;
}

/** Turns a game file's bytes, in pieces, into text of a known format. Once it has refused, it keeps refusing. */
export class GameFileDecoder {
  private readonly decoder = new FileDecoder();
  private signature = '';
  private head = '';
  private recognised: Recognised | undefined;
  private refused: Refused | undefined;

  /** `otherFormats` are those that the caller reads by itself, to be named in a refusal. */
  constructor(private readonly otherFormats: readonly string[] = []) {}

  /** Null until there is enough to tell the format. */
  push(bytes: Uint8Array): Result<GameText | null> {
    if (this.refused) return this.refused;
    this.signature += String.fromCharCode(...bytes.subarray(0, SIGNATURE_BYTES - this.signature.length));
    const signed = SIGNATURES.find(([start]) => this.signature.startsWith(start));
    return signed ? this.giveUp(signed[1]) : this.read(this.decoder.push(bytes), false);
  }

  end(): Result<GameText | null> {
    return this.refused ?? this.read(this.decoder.end(), true);
  }

  /** For a file in which the format's reader has found nothing. */
  refuseAsGameless(): Refused {
    return this.giveUp('no-games-in-file');
  }

  private read(text: string, last: boolean): Result<GameText | null> {
    if (this.decoder.isBinary) return this.giveUp('binary-file');
    if (this.recognised) return ok({ ...this.recognised, text });

    this.head += text;
    if (this.head.length < HEAD_CHARACTERS && !last) return ok(null);
    const head = this.head;
    this.head = '';
    this.recognised = recognise(head.slice(0, HEAD_CHARACTERS));
    if (this.recognised) return ok({ ...this.recognised, text: head });
    return this.giveUp(last && head.trim() === '' ? 'empty-file' : 'unrecognised-file');
  }

  private giveUp(code: FileRefusalCode): Refused {
    const formats = [
      ...GAMES.flatMap((game) => game.formats.map(({ id }) => id.toUpperCase())),
      ...this.otherFormats,
    ].join(', ');
    const format = this.recognised && { format: this.recognised.format.id.toUpperCase() };
    this.refused = refuse(code, { formats, ...format });
    return this.refused;
  }
}
