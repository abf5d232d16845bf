import { Wording } from '@scorebook/messages';
import fc from 'fast-check';
import { draughts } from '../draughts';
import { layoutOf } from '../layout';
import { draughtsRules as rules } from '../rules';
import { refusalCode, setUp } from '../testing/plays';
import { DRAUGHTS_VARIANTS } from '../variants';

describe('FEN', () => {
  it.each([
    ['english', 'B:B12,K22:W24,K10,18', 'B:WK10,18,24:B12,K22'],
    ['english', ' w : W 01, k09 : B 30-32 . ', 'W:W1,K9:B30,31,32'],
    ['english', '?:Wa1:Bb8', 'B:W29:B1'],
    ['english', 'W::.', 'W:W:B'],
    ['international', 'W:WK49-50:B', 'W:WK49,K50:B'],
    ['russian', 'W:W28-30:BK4', 'W:Wa1,c1,h2:BKh8'],
    ['parachute', 'B:WPb8,a3:BPa1', 'B:Wa3,Pb8:BPa1'],
    ['bashni', 'W:WKc3(wbB):Bb4(W)', 'W:WKc3(wbB):Bb4(W)'],
  ])('in %s reads "%s" as %s', (variant, fen, canonical) => {
    expect(rules.position(setUp(variant, fen))).toBe(canonical);
  });

  it.each([
    ['english', '', 'bad-fen'],
    ['english', 'X:W1:B2', 'bad-fen'],
    ['english', 'W:W1', 'bad-fen'],
    ['english', 'W:W1:W2', 'bad-fen'],
    ['english', 'W:W1:BQ2', 'bad-fen-entry'],
    ['english', 'W:W9-5:B', 'bad-fen-entry'],
    ['english', 'W:W1-999999999:B', 'no-such-square'],
    ['hexdame', 'W:Wa6:B', 'no-such-square'],
    ['english', 'W:W5:B5', 'square-used-twice'],
    ['english', 'W:W20-32:B1', 'too-many-pieces'],
    ['lasca', 'W:Wa1(bbbbbb):Bg7(bbbbb)', 'too-many-pieces'],
    ['russian', 'W:Wc3(b):B', 'no-columns'],
    ['czech', 'W:WPb8:B', 'misplaced-parachutist'],
    ['parachute', 'W:WPa1:B', 'misplaced-parachutist'],
    ['frisian', 'W:W31:B1', 'unsupported-variant'],
  ])('in %s refuses "%s": %s', (variant, fen, code) => {
    expect(refusalCode(rules.begin(variant, fen, {}))).toBe(code);
  });

  it('refuses a mutated position, or reads one that it can write and play from', async () => {
    const english = await Wording.load('en', draughts.messages);
    const edit = fc.tuple(
      fc.nat(),
      fc.nat(6),
      fc.string({ unit: fc.constantFrom(...'WBKPwb:,-().?019acj '), maxLength: 3 }),
    );
    fc.assert(
      fc.property(fc.constantFrom(...DRAUGHTS_VARIANTS), fc.array(edit, { maxLength: 3 }), (variant, edits) => {
        const text = edits.reduce(
          (fen, [at, cut, added]) =>
            fen.slice(0, at % (fen.length + 1)) + added + fen.slice((at % (fen.length + 1)) + cut),
          rules.position(setUp(variant)),
        );
        const begun = rules.begin(variant, text, {});
        if (!begun.ok) return expect(english.format(begun.refusal)).not.toMatch(/\{\w+\}/);
        expect(rules.legalMoves(setUp(variant, rules.position(begun.value)))).toEqual(rules.legalMoves(begun.value));
      }),
      { seed: 3, numRuns: 500 },
    );
  });
});

describe('layouts', () => {
  it.each([
    ['english', 32, 12, { name: '1', x: 2, y: 8 }],
    ['international', 50, 20, { name: '1', x: 2, y: 10 }],
    ['turkish', 64, 16, { name: 'a1', x: 1, y: 1 }],
    ['parachute', 32, 12, { name: 'a1', x: 1, y: 1 }],
    ['lasca', 25, 11, { name: 'a1', x: 1, y: 1 }],
    ['hexdame', 61, 16, { name: 'a1', x: 1, y: 1 }],
  ])('gives %s %i squares and %i pieces a side', (variant, count, pieces, first) => {
    const { squares, start } = layoutOf(variant);
    expect([squares.length, Object.keys(start).length, squares[0]]).toEqual([count, 2 * pieces, first]);
  });

  it('stands the parachutists on the opponent’s back row', () => {
    expect(layoutOf('parachute').start).toMatchObject({ b8: 'p', a1: 'q', b2: 'w', a7: 'b' });
  });
});
