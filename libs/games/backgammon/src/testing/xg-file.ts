import { deflateSync, gzipSync } from 'node:zlib';
import { otherSeat, type Seat } from '@scorebook/games-core';
import { backgammon } from '../backgammon';
import { legalPlays } from '../checkers/legal-plays';
import type { BackgammonToWrite } from '../formats/tags';
import type { BackgammonState, Board } from '../model';
import { playAtRandom } from './random-match';

const playerOf = (seat: Seat) => (seat === 0 ? 1 : -1);

/** By zlib, so that it does not share a fault with the reader's. */
function crcOf(bytes: Uint8Array) {
  const packed = gzipSync(bytes, { level: 0 });
  return packed.readInt32LE(packed.length - 8);
}

/** `ints` are 32-bit numbers by their offsets. */
export function withInts(block: Buffer, ints: Record<number, number>) {
  for (const [at, value] of Object.entries(ints)) block.writeInt32LE(value, Number(at));
  return block;
}

function record(type: number, ints: Record<number, number>) {
  return withInts(Buffer.alloc(2560), { 8: type, ...ints });
}

export function writeBoard(block: Buffer, at: number, board: Board, seat: Seat) {
  for (let point = 0; point <= 25; point++) {
    const mine = point > 0 ? board[seat][point]! : 0;
    block.writeInt8(mine - (point < 25 ? board[otherSeat(seat)][25 - point]! : 0), at + point);
  }
}

function matchHeader({ settings, names, tags }: BackgammonToWrite, days: number) {
  const header = record(0, { 92: settings.length || 99_999, 552: 30 });
  header.write('DMLI', 556);
  header.set([1, Number(settings.jacoby), Number(settings.beavers), Number(settings.automaticDoubles > 0)], 100);
  header.writeDoubleLE(days, 128);
  const texts = [...names, tags.Event, tags.Site, tags.Round];
  [880, 1138, 622, 1396, 1654].forEach((at, index) => header.write(texts[index] ?? '', at, 'utf16le'));
  return header;
}

function cubeRecord({ board, cube }: BackgammonState, seat: Seat, doubles: number, automatic: number) {
  const turned = cube.owner === null ? 0 : playerOf(cube.owner) * (Math.log2(cube.value) - automatic);
  const block = record(2, { 12: playerOf(seat), 16: doubles, 20: -1, 24: -1, 28: -1, 32: turned });
  writeBoard(block, 36, board, 0);
  for (const at of [200, 216]) block.writeDoubleLE(-1000, at);
  return block;
}

export interface Extras {
  /** Since 1899-12-30. */
  days?: number;
  /** Analyses the match: what each game's first play and each cube decision lost. The other plays lose nothing. */
  error?: number;
}

/** The records that eXtreme Gammon would save for a match. */
export function recordsOf(match: BackgammonToWrite, { days = 0, error }: Extras = {}): Buffer[] {
  const records = [matchHeader(match, days)];
  let state = backgammon.start(match.settings);
  for (const facts of match.games) {
    const automatic = facts.filter(({ type }) => type === 'doubled-automatically').length;
    let answerAt = 20;
    for (const fact of facts) {
      const before = state;
      state = backgammon.evolve(state, fact);
      const scores = { 12: state.score[0], 16: state.score[1] };
      const answer = { dropped: 0, taken: 1, beavered: 2, raccooned: 2 }[fact.type as string];
      if (fact.type === 'game-started') {
        const open = Number(!facts.some(({ type }) => type === 'game-ended'));
        records.push(record(1, { ...scores, 20: Number(fact.crawford), 48: fact.game, 52: open, 64: automatic }));
      } else if (fact.type === 'doubled') {
        records.push(cubeRecord(before, fact.seat, 1, automatic));
        if (error) records.at(-1)!.writeDoubleLE(error, 200);
        answerAt = 20;
      } else if (answer !== undefined) {
        withInts(records.at(-1)!, { [answerAt]: answer });
        if (error) records.at(-1)!.writeDoubleLE(-error, 216);
        answerAt += 4;
      } else if (fact.type === 'played') {
        const [dice, seat] = [before.dice!, fact.seat];
        const play = record(3, { 64: playerOf(seat), 100: dice[0], 104: dice[1], 2308: 1, 2472: 3 });
        [...fact.steps.flat().map((point) => point - 1), ...Array(8).fill(-1)]
          .slice(0, 8)
          .forEach((point, index) => play.writeInt32LE(point, 68 + 4 * index));
        writeBoard(play, 9, before.board, 0);
        writeBoard(play, 35, state.board, seat);
        play.writeDoubleLE(error ? (before.plies === 0 ? -error : 0) : -1000, 2312);
        play.writeDoubleLE(error ? 0.25 : -1000, 2320);
        if (error) {
          const best = before.plies === 0 ? legalPlays(before.board, seat, dice).slice(0, 1) : [];
          [...best, state].forEach(({ board }, rank) => {
            writeBoard(withInts(play, { 120: rank + 1 }), 192 + 26 * rank, board, seat);
            play.writeFloatLE(0.4, 1420 + 28 * rank);
          });
        }
        records.push(cubeRecord(before, seat, -2, automatic), play);
      } else if (fact.type === 'game-ended') {
        const ending = fact.reason === 'drop' ? 0 : fact.level + (fact.reason === 'resign' ? 100 : 0);
        records.push(record(4, { ...scores, 24: playerOf(fact.winner), 28: fact.points, 32: ending }));
      }
    }
  }
  return records;
}

export interface Packing {
  /** Leaves the member and the index as they are. */
  plain?: boolean;
  /** In place of the packed records. */
  stored?: Buffer;
  /** Changes the member's index entry. */
  entry?: Record<number, number>;
}

/** The container, with every checksum right. */
export function packed(records: readonly Buffer[], { plain = false, stored, entry = {} }: Packing = {}): Buffer {
  const pack = (bytes: Buffer) => (plain ? bytes : deflateSync(bytes, { level: 1 }));
  const entryOf = (name: string, ints: Record<number, number>) => {
    const block = withInts(Buffer.alloc(532), ints);
    block.write(String.fromCharCode(name.length) + name);
    return block;
  };
  const whole = Buffer.concat(records);
  const archive = Buffer.concat([Buffer.alloc(7), stored ?? pack(whole)]);
  const own = { 512: whole.length, 516: archive.length - 7, 520: 7, 524: crcOf(whole), 528: Number(plain), ...entry };
  const index = pack(Buffer.concat([entryOf('temp.xgi', { 516: 7 }), entryOf('temp.xg', own)]));
  const both = Buffer.concat([archive, index]);
  const trailer = { 0: crcOf(both), 4: 2, 12: index.length, 16: archive.length, 20: Number(!plain) };
  const header = withInts(Buffer.alloc(8232 + 50), { 8: 8232, 20: 50 });
  header.write('RGMH');
  return Buffer.concat([header, both, withInts(Buffer.alloc(36), trailer)]);
}

/** The match of a MAT file as an .xg file. `turned` makes the right column player 1. */
export function xgOfMat(text: string | Buffer, extras: Extras & { turned?: boolean } = {}): Buffer {
  const reader = backgammon.formats[0]!.reader({});
  const [read] = [...reader.push(text.toString()), ...reader.end()];
  const names = extras.turned ? ([read!.names[1], read!.names[0]] as const) : read!.names;
  const records = recordsOf({ ...read!, names, games: read!.games.map(({ facts }) => facts), notes: [] }, extras);
  if (extras.turned) records.forEach(turn);
  return packed(records);
}

function turn(block: Buffer) {
  const type = block[8]!;
  for (const at of { 2: [12, 32], 3: [64], 4: [24] }[type] ?? []) block.writeInt32LE(-block.readInt32LE(at), at);
  if (type === 1 || type === 4) withInts(block, { 12: block.readInt32LE(16), 16: block.readInt32LE(12) });
  const at = { 2: 36, 3: 9 }[type];
  if (at)
    block.set(
      block
        .subarray(at, at + 26)
        .toReversed()
        .map((count) => -count),
      at,
    );
}

/** A MAT file with enough rolls to tell it from any other match. */
export function longMatch(names: readonly [string, string], playedOn: string): Buffer {
  return Buffer.from(backgammon.formats[0]!.write(playAtRandom({ length: 1 }, 2).toWrite({ names, playedOn })));
}
