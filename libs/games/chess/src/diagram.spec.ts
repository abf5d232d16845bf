import fc from 'fast-check';
import { Position } from 'kokopu';
import { Diagram } from './diagram';
import { parseFen } from './notation/fen';
import { legalPlays, readMove } from './notation/read-move';
import { firstPlay, type ChessPlay } from './play';
import { valueOf } from './testing/plays';

const SEEDED = { seed: 1851, endOnFailure: true };

function fieldsOf(position: Position): string {
  return position.fen({ regularFENIfPossible: true }).split(' ', 4).join(' ');
}

/** Plays the picked moves, and compares every position on the way with kokopu's. */
function expectAgreement(start: ChessPlay, oracle: Position, picks: readonly number[]): void {
  let play = start;
  for (const pick of [...picks, 0]) {
    const { diagram } = play;
    const plays = legalPlays(play);
    const moves = new Map(oracle.moves().map((move) => [oracle.notation(move), move]));
    const ours = [diagram.fields, diagram.inCheck, diagram.hasMove, diagram.isDeadByMaterial];
    expect([...ours, ...plays.map(({ move }) => move).sort()].join()).toBe(
      [fieldsOf(oracle), oracle.isCheck(), oracle.hasMove(), oracle.isDead(), ...[...moves.keys()].sort()].join(),
    );
    const next = plays[pick % plays.length];
    if (!next) return;
    const read = valueOf(readMove(play, next.move));
    expect([read.move, read.play.diagram.equals(next.play.diagram)].join()).toBe(`${next.move},true`);
    oracle.play(moves.get(next.move)!);
    play = read.play;
  }
}

const anyPicks = (length: number) => fc.array(fc.noBias(fc.nat()), { minLength: length, maxLength: length });

/** Kings and rooks on their first ranks, and pawns that may just have passed each other. */
const anyFields = fc
  .tuple(
    ...['rrnb', 'p', 'nN', 'pPpPRb', 'pPpPrB', 'qQ', 'P', 'RRNB'].map((pieces, rank) => {
      const cell = fc.constantFrom(...pieces, ...'1'.repeat(rank % 7 === 0 ? 4 : pieces.length + 8));
      const cells = fc.noBias(fc.array(cell, { minLength: 8, maxLength: 8 }));
      const king = rank === 0 ? 'k' : rank === 7 ? 'K' : undefined;
      return fc
        .tuple(cells, fc.noBias(fc.constantFrom(0, 1, 2, 3, 4, 4, 4, 4, 5, 6, 7)))
        .map(([row, file]) => (king ? row.with(file, king) : row).join('').replace(/1+/g, ({ length }) => `${length}`));
    }),
  )
  .map((ranks) => ranks.join('/'));

describe('agrees with kokopu', () => {
  it('on every Chess960 start', () => {
    const numbers = Array.from({ length: 960 }, (_, number) => number);
    expect(numbers.map((number) => Diagram.fromScharnagl(number).fields)).toEqual(
      numbers.map((number) => fieldsOf(new Position('chess960', number))),
    );
  });

  it('through random games', () => {
    const agrees = (number: number, picks: number[]): void =>
      expectAgreement(firstPlay(Diagram.fromScharnagl(number)), new Position('chess960', number), picks);
    fc.assert(fc.property(fc.noBias(fc.nat(959)), anyPicks(250), agrees), { ...SEEDED, numRuns: 4 });
  });

  it.each([
    ['regular', 'KQkq'],
    ['chess960', 'KQkq'],
    ['chess960', 'ABCDEFGHabcdefgh'],
  ] as const)('on castling and en passant in set-up positions: %s, %s', (variant, letters) => {
    const anyRights = fc.noBias(fc.subarray([...letters], { minLength: 1, maxLength: 4 }));
    const anyTurn = fc.noBias(fc.constantFrom(...[...'abcdefgh'].flatMap((file) => [`w * ${file}6`, `b * ${file}3`])));
    const agrees = (placement: string, rights: string[], turn: string, picks: number[]): void => {
      const fen = `${placement} ${turn.replace('*', rights.join(''))} 0 1`;
      const play = parseFen(fen, variant === 'chess960');
      const oracle = new Position(variant, fen);
      if (play.ok) expectAgreement(play.value, oracle, picks);
      else if (play.refusal.code === 'waiting-side-in-check') expect(oracle.isLegal()).toBe(false);
    };
    fc.assert(fc.property(anyFields, anyRights, anyTurn, anyPicks(2), agrees), {
      ...SEEDED,
      numRuns: 200,
    });
  });
});
