import { otherSeat, type BySeat, type Seat } from '@scorebook/games-core';
import { applySteps, BAR, isSameBoard, OFF, startingBoard } from '../../checkers/board';
import type { WrittenMove } from '../../checkers/notation';
import { WIN_LEVELS } from '../../match/actions';
import type { Board, Cube, Dice } from '../../model';
import { GameRecord, problem, type Place, type StatedResult } from '../record';
import { stepsAsWritten } from '../replay/plays';
import type { Fields } from './fields';
import type { MatchHeader } from './match-header';
import { OpinionReader } from './opinion-reader';

const [CUBE, PLAY, GAME_FOOTER] = [2, 3, 4];
const [DROP, TAKE, REDOUBLE] = [0, 1, 2];
const [RESIGNED, MATCH_CONCEDED, SETTLED] = [100, 104, 1000];
const ILLEGAL_AND_STOOD = 2;
const FIRST_WITH_AUTOMATIC_DOUBLES = 26;

function scoreIn(record: Fields): BySeat<number> {
  return [record.int(12), record.int(16)];
}

/** Each point is one less than the mover's number for it. */
function movesIn(play: Fields): WrittenMove[] | null {
  const moves: WrittenMove[] = [];
  for (let at = 68; at < 100 && play.int(at) !== -1; at += 8)
    moves.push({ from: play.int(at) + 1, to: Math.max(OFF, play.int(at + 4) + 1), starred: false });
  return moves.every(({ from, to }) => from > OFF && from <= BAR && to < BAR) ? moves : null;
}

function endingOf(code: number): StatedResult['ending'] {
  if (code >= SETTLED) return 'settled';
  return code === MATCH_CONCEDED ? 'conceded' : WIN_LEVELS.find((level) => level === code % RESIGNED);
}

/** Reads the records of one game. A finding's line is the number of its record, and its row that of the game's play. */
export class GameReader {
  readonly game: GameRecord;
  plays = 0;
  isDamaged = false;
  private readonly opinions = new OpinionReader();
  private readonly inProgress: boolean;
  private board = startingBoard();
  private cube: Cube;

  constructor(
    header: Fields,
    line: number,
    private readonly match: MatchHeader,
  ) {
    const game = (this.game = new GameRecord(line));
    const points = scoreIn(header);
    game.names = match.names;
    game.crawford = header.flag(20);
    if (match.version >= FIRST_WITH_AUTOMATIC_DOUBLES) game.startingCube = 2 ** header.int(64);
    if (Math.min(...points) < 0) this.stopAt(line);
    else game.score = { points, line };
    this.cube = { value: game.startingCube, owner: null };
    this.inProgress = header.flag(52);
  }

  read(record: Fields, line: number): void {
    if (this.isDamaged || this.game.isFull) return;
    const type = record.byte(8);
    if (type === CUBE) this.readCube(record, line);
    else if (type === PLAY) this.readPlay(record, line);
    else if (type === GAME_FOOTER) this.readFooter(record, line);
    else this.stopAt(line);
  }

  end(): GameRecord {
    this.game.review = this.opinions.review();
    return this.game;
  }

  private placeOf(line: number, seat: Seat): Place & { readonly seat: Seat } {
    return { line, row: this.plays + 1, seat };
  }

  private stopAt(line: number): void {
    this.game.add(problem({ line, row: 0, seat: null }, 'damaged-record', { record: line }));
    this.isDamaged = true;
  }

  /** A board that play did not lead to was set up. The game's header is no help, since its board may be empty. */
  private startFrom(board: Board | null, place: Place): void {
    if (!board || isSameBoard(board, this.board)) return;
    const { cube } = this;
    this.game.add({ ...place, type: 'set-up', edit: () => ({ board, cube }) });
    this.board = board;
  }

  private readCube(record: Fields, line: number): void {
    const [seat, doubles, turned] = [record.seat(12), record.int(16) === 1, record.int(32)];
    const owner = turned === 0 ? null : turned > 0 ? 0 : 1;
    this.cube = { value: this.game.startingCube * 2 ** Math.abs(turned), owner };
    if (seat === null) return doubles ? this.stopAt(line) : undefined;
    if (doubles) {
      this.startFrom(record.board(36, 0), this.placeOf(line, seat));
      this.readDouble(line, seat, [record.int(20), record.int(24), record.int(28)]);
    }
    this.opinions.readCube(record, { ply: this.plays, board: this.board, seat });
  }

  /** `answers` are those to the double, to a beaver and to a raccoon. A player who resigns instead gives none. */
  private readDouble(line: number, doubler: Seat, answers: readonly number[]): void {
    let [seat, value] = [doubler, this.cube.value];
    for (const answer of answers) {
      value *= 2;
      this.game.add({ ...this.placeOf(line, seat), type: 'double', value, impliesTake: false });
      seat = otherSeat(seat);
      if (answer === TAKE || answer === DROP)
        this.game.add({ ...this.placeOf(line, seat), type: answer === TAKE ? 'take' : 'drop' });
      if (answer !== REDOUBLE) return;
    }
  }

  private readPlay(record: Fields, line: number): void {
    // The dice were rolled, but the game ended before they were played.
    if (!record.flag(2308)) return;
    const seat = record.seat(64);
    const dice: Dice = [record.int(100), record.int(104)];
    if (seat === null || dice.some((die) => die < 1 || die > 6)) return this.stopAt(line);
    const place = this.placeOf(line, seat);
    this.startFrom(record.board(9, 0), place);

    const [before, after, moves] = [this.board, record.board(35, seat), movesIn(record)];
    const condoned = record.int(2480) === ILLEGAL_AND_STOOD;
    const stepped = moves && applySteps(before, seat, stepsAsWritten(moves));
    // A step that merges two dice does not say what it hit on the way, so the board after the play is used. An illegal
    // play that stood keeps its steps.
    if (after && !isSameBoard(before, after) && !(condoned && stepped && isSameBoard(stepped, after))) {
      this.game.add({ ...place, type: 'roll', dice, moves: [], board: after, condoned });
      this.board = after;
    } else if (stepped) {
      this.game.add({ ...place, type: 'roll', dice, moves, condoned });
      this.board = stepped;
    } else return this.stopAt(line);
    this.opinions.readPlay(record, { ply: this.plays++, board: before, seat }, this.board);
  }

  private readFooter(footer: Fields, line: number): void {
    const [seat, stored, ending] = [footer.seat(24), footer.int(28), endingOf(footer.int(32))];
    if (seat === null || this.inProgress) return;
    if (this.game.result || (stored < 0 && ending !== 'conceded')) return this.stopAt(line);
    const { length } = this.match.heading;
    // The format does not say whether the stored points count automatic doubles.
    const points = this.game.startingCube > 1 && ending !== 'settled' ? null : stored;
    const andTheMatch = length > 0 && scoreIn(footer)[seat] >= length;
    this.game.result = { line, row: 0, seat, points, andTheMatch, ending };
  }
}
