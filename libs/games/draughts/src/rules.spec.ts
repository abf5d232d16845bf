import type { Chance } from '@scorebook/games-core';
import type { SeriesFact } from '@scorebook/series';
import fc from 'fast-check';
import { draughts } from './draughts';
import { ballotDeck } from './game/ballot';
import { draughtsRules as rules } from './rules';
import { accepted, after, refusalCode, setUp } from './testing/plays';
import { DRAUGHTS_VARIANTS } from './variants';
import { candidateMoves, strictSpelling } from './written-moves';

describe('settings', () => {
  it.each([
    [undefined, {}, { ballot: false }],
    ['english', { ballot: true, drawMoves: 0 }, { ballot: true }],
    ['russian', { ballot: false, drawMoves: 40 }, {}],
    ['lasca', {}, { drawMoves: 40 }],
    ['hexdame', { drawMoves: 25 }, { drawMoves: 25 }],
  ])('of %s take %j as %j', (variant, options, filled) => {
    expect(accepted(draughts.settings({ variant, options })).options).toEqual(filled);
  });

  it.each([
    [{ options: { huffing: true } }, 'unknown-option'],
    [{ options: { ballot: 'yes' } }, 'bad-switch-option'],
    [{ variant: 'russian', options: { ballot: true } }, 'ballot-needs-english'],
    [{ position: 'B:W32:B1', options: { ballot: true } }, 'ballot-with-position'],
    [{ options: { drawMoves: 50 } }, 'draw-moves-fixed'],
    [{ variant: 'czech', options: { drawMoves: 2.5 } }, 'bad-number-option'],
    [{ variant: 'czech', options: { drawMoves: 501 } }, 'bad-number-option'],
    [{ position: 'B:W18:B' }, 'position-is-final'],
  ])('refuse %j: %s', (request, code) => {
    expect(refusalCode(draughts.settings(request))).toBe(code);
  });

  it.each([
    [null, '11-15 22-18', [1, 1, 2]],
    ['W:W32:B1', '32-28 1-5', [1, 2, 2]],
  ])('number the moves from %s', (fen, moves, numbers) => {
    const start = setUp('english', fen);
    expect([start, after(start, moves.split(' ')[0]!), after(start, moves)].map(rules.moveNumber)).toEqual(numbers);
  });
});

describe('the ballot', () => {
  it('has 157 legal openings that lead to different positions, and skips the numbers of the barred', () => {
    const deck = ballotDeck();
    const openings = Array.from({ length: deck.size }, (_, index) => deck.at(index));
    const reached = openings.map(({ moves }) => rules.position(after(setUp('english'), moves.join(' '))));
    expect([deck.size, new Set(reached).size]).toEqual([157, 157]);
    expect([0, 1, 2, 156].map((index) => deck.at(index).number)).toEqual([1, 2, 4, 174]);
  });

  it('gives both games of a pair one opening, with the colours swapped', () => {
    const chance: Chance = { dice: () => [1, 1], lot: (n) => 2 + n };
    let state = draughts.start(accepted(draughts.settings({ length: 3, options: { ballot: true } })));
    const games = [1, 2, 3].map(() => {
      const facts: readonly SeriesFact[] = draughts.advance(state, chance);
      state = facts.reduce(draughts.evolve, state);
      const { opening, turn } = draughts.view(state);
      state = accepted(draughts.decide(state, 0, { type: 'resign' }, chance)).reduce(draughts.evolve, state);
      return {
        opening,
        turn,
        moves: facts.flatMap((fact) => (fact.type === 'moved' ? `${fact.seat}:${fact.move}` : [])),
      };
    });
    expect(games).toEqual([
      { opening: 4, turn: 1, moves: ['0:9-13', '1:22-17', '0:13x22'] },
      { opening: 4, turn: 0, moves: ['1:9-13', '0:22-17', '1:13x22'] },
      { opening: 5, turn: 1, moves: ['0:9-13', '1:22-18', '0:6-9'] },
    ]);
  });
});

describe.each(DRAUGHTS_VARIANTS)('a random game of %s', (variant) => {
  it('ends, and each of its moves and positions reads back as it was written', () => {
    fc.assert(
      fc.property(fc.noShrink(fc.infiniteStream(fc.noBias(fc.nat()))), (choices) => {
        let play = setUp(variant);
        while (!rules.ending(play) && play.ply < 3_000) {
          const moves = rules.legalMoves(play);
          const { move, after: pieces } = moves[choices.next().value % moves.length]!;
          const next = after(play, move);
          const fen = rules.position(next);
          const read = candidateMoves(play, strictSpelling(play, move).split(/[-x]/));
          expect(rules.position(read[0]!.play)).toBe(fen);
          expect(rules.board(setUp(variant, fen)).pieces).toEqual(pieces);
          play = next;
        }
        expect(rules.ending(play)).not.toBeNull();
      }),
      { seed: 4, numRuns: 3 },
    );
  });
});
