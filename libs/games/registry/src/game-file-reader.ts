import {
  FileDecoder,
  ok,
  type FileFormat,
  type Game,
  type MatchReader,
  type ReadMatch,
  type ReadOptions,
  type Refused,
  type Result,
} from '@scorebook/games-core';
import { GAMES } from './games';
import { refuse, type FileRefusalCode } from './refusals';

export interface FoundMatch {
  readonly game: Game;
  readonly format: FileFormat;
  readonly match: ReadMatch;
}

interface Recognised {
  readonly game: Game;
  readonly format: FileFormat;
  readonly reader: MatchReader;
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

/** Reads a game file of any known format from its bytes, in pieces. Once it has refused, it keeps refusing. */
export class GameFileReader {
  private readonly decoder = new FileDecoder();
  private signature = '';
  private head = '';
  private recognised: Recognised | undefined;
  private foundAny = false;
  private refused: Refused | undefined;

  /** `otherFormats` are those that the caller reads by itself, to be named in a refusal. */
  constructor(
    private readonly options: ReadOptions,
    private readonly otherFormats: readonly string[] = [],
  ) {}

  push(bytes: Uint8Array): Result<readonly FoundMatch[]> {
    if (this.refused) return this.refused;
    this.signature += String.fromCharCode(...bytes.subarray(0, SIGNATURE_BYTES - this.signature.length));
    const signed = SIGNATURES.find(([start]) => this.signature.startsWith(start));
    return signed ? this.giveUp(signed[1]) : this.read(this.decoder.push(bytes), false);
  }

  end(): Result<readonly FoundMatch[]> {
    return this.refused ?? this.read(this.decoder.end(), true);
  }

  private read(text: string, last: boolean): Result<readonly FoundMatch[]> {
    if (this.decoder.isBinary) return this.giveUp('binary-file');
    if (this.recognised) return this.feed(this.recognised, text, last);

    this.head += text;
    if (this.head.length < HEAD_CHARACTERS && !last) return ok([]);
    const head = this.head;
    this.head = '';
    this.recognised = this.recognise(head.slice(0, HEAD_CHARACTERS));
    if (this.recognised) return this.feed(this.recognised, head, last);
    return this.giveUp(last && head.trim() === '' ? 'empty-file' : 'unrecognised-file');
  }

  private recognise(head: string): Recognised | undefined {
    for (const game of GAMES) {
      const format = game.formats.find((candidate) => candidate.recognises(head));
      if (format) return { game, format, reader: format.reader(this.options) };
    }
    return undefined;
  }

  private feed({ game, format, reader }: Recognised, text: string, last: boolean): Result<readonly FoundMatch[]> {
    const matches = [...reader.push(text), ...(last ? reader.end() : [])];
    this.foundAny ||= matches.length > 0;
    if (last && !this.foundAny) return this.giveUp('no-games-in-file');
    return ok(matches.map((match) => ({ game, format, match })));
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
