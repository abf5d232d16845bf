import type { Seat } from '@scorebook/games-core';
import { BAR, boardOf, facing, sideWith } from '../../checkers/board';
import type { Board } from '../../model';

const WIDE_TEXT_BYTES = 258;

/** Reads the little-endian fields of a block that is known to be long enough. */
export class Fields {
  private readonly view: DataView;

  constructor(private readonly bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  byte(at: number): number {
    return this.view.getInt8(at);
  }

  flag(at: number): boolean {
    return this.byte(at) !== 0;
  }

  int(at: number): number {
    return this.view.getInt32(at, true);
  }

  float32(at: number): number {
    return this.view.getFloat32(at, true);
  }

  float64(at: number): number {
    return this.view.getFloat64(at, true);
  }

  /** Players are 1 and -1. */
  seat(at: number): Seat | null {
    const player = this.int(at);
    return player === 1 ? 0 : player === -1 ? 1 : null;
  }

  /** A length byte and at most `most` characters. The file does not name its code page. */
  pascalText(at: number, most: number): string {
    const length = Math.min(this.view.getUint8(at), most);
    return new TextDecoder('windows-1252').decode(this.bytes.subarray(at + 1, at + 1 + length));
  }

  wideText(at: number): string {
    return new TextDecoder('utf-16le').decode(this.bytes.subarray(at, at + WIDE_TEXT_BYTES)).split('\0')[0] ?? '';
  }

  /** As `seat` sees it, whose own checkers are the positive ones. Null where the file has left it empty. */
  board(at: number, seat: Seat): Board | null {
    if (this.bytes.subarray(at, at + BAR + 1).every((count) => count === 0)) return null;
    const mine = sideWith((point) => Math.max(0, this.byte(at + point)));
    const theirs = sideWith((point) => Math.max(0, -this.byte(at + facing(point))));
    return boardOf(seat, mine, theirs);
  }
}
