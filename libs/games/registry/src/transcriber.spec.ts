import type { Game, GameFact } from '@scorebook/games-core';
import { chess } from '@scorebook/chess';
import { draughts } from '@scorebook/draughts';
import { randomMatch, VARIANTS } from './testing/random-games';

function opened(game: Game, variant: string, position: string | null = null) {
  const settings = game.settings({ variant });
  const facts = settings.ok ? game.transcriber.open(game.start(settings.value), position) : settings;
  if (!settings.ok || !facts.ok) throw new Error('The game cannot start');
  return game.evolve(game.start(settings.value), facts.value[0]!);
}

function read(game: Game, state: unknown, text: string, notation = 'en') {
  const { usual, fault } = game.transcriber.read(state, text, { notation, opener: 0 });
  return usual ?? fault?.code;
}

test.each(VARIANTS)('a random game of %s, typed in any notation, gives the facts of online play', (variant, game) => {
  const [started, ...facts] = randomMatch(game, variant, 36).games[0] as (GameFact & Record<string, string>)[];
  const moves = facts.filter(({ type }) => type === 'moved');
  expect(moves.length).toBeGreaterThan(10);
  for (const notation of game.transcriber.notations) {
    let state = opened(game, variant, started!.position);
    for (const fact of moves) {
      const text = game.transcriber.spell(fact.move!, notation);
      expect(game.transcriber.read(state, text, { notation, opener: 0 }).facts).toEqual([fact]);
      state = game.evolve(state, fact);
    }
  }
});

describe('with Hungarian letters', () => {
  const state = opened(chess, 'standard', '7k/P7/8/8/8/2p4p/1P1B2P1/2R1K1NR w K - 0 1');

  test.each([
    ['Bxc3', 'Rxc3'],
    ['Fc3', 'Bxc3+'],
    ['bxc3', 'bxc3'],
    ['bd1', 'Rd1'],
    ['hf3', 'Nf3'],
    ['H:h3', 'Nxh3'],
    ['b4', 'b4'],
    ['g1f3', 'Nf3'],
    ['a8V', 'a8=Q+'],
    ['a8=B+', 'a8=R+'],
    ['a8f', 'a8=B'],
    ['Nf3', 'english-piece-letter'],
    ['Be3', 'cannot-reach'],
    ['be3', 'cannot-reach'],
    ['0-0', 'castling-blocked'],
  ])('%s is %s', (text, expected) => expect(read(chess, state, text, 'hu')).toBe(expected));
});

test('an illegal move is never taken for a legal one that looks like it', () => {
  const pawnTakes = opened(chess, 'standard', '7k/8/8/8/8/2p5/1P6/4K3 w - - 0 1');
  expect(read(chess, pawnTakes, 'Bxc3')).toBe('cannot-reach');
  expect(chess.transcriber.complete(pawnTakes as never, 'Bx', { notation: 'en', opener: 0 })).toEqual([]);
  const man = opened(draughts, 'english', 'W:W11:B32');
  expect([read(draughts, man, '117'), read(draughts, man, '11 8')]).toEqual(['11-7', '11-8']);
  expect(read(draughts, man, '1-17')).not.toBe('11-7');
});
