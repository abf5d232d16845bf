import { chooseGame } from '@scorebook/domain';
import { LANGUAGES, Wording } from '@scorebook/messages';
import { soleCompletion } from './index';

function opened(kind: string, position: string | null, variant?: string) {
  const chosen = chooseGame({ kind, variant });
  if (!chosen.ok) throw new Error(chosen.refusal.code);
  const { game, settings } = chosen.value;
  const facts = game.transcriber.open(game.start(settings), position);
  if (!facts.ok) throw new Error(facts.refusal.code);
  return { game, state: facts.value.reduce((state, fact) => game.evolve(state, fact), game.start(settings)) };
}

const LONG_ONLY = '4k3/8/8/8/8/8/8/R3K1NR w KQ - 0 1';
const PINNED = '1r4k1/8/8/8/8/2b5/1P1B4/1K6 w - - 0 1';

test.each([
  ['chess', LONG_ONLY, '0-0', null],
  ['chess', LONG_ONLY, 'O-O', null],
  ['chess', LONG_ONLY, 'oo', null],
  ['chess', LONG_ONLY, '0-0-', 'O-O-O'],
  ['chess', LONG_ONLY, 'Nf', 'Nf3'],
  ['chess', PINNED, 'bxc3', null],
  ['chess', PINNED, 'Bxc3', 'Bxc3'],
  ['draughts', 'W:W36:B5', '36-3', null],
  ['draughts', 'W:W36:B5', '363', null],
  ['draughts', 'W:W36:B5', '36-', '36-31'],
  ['draughts', 'W:W36:B5', '3631', '36-31'],
  ['draughts', 'W:W28:B23,14', '28x19', null],
  ['draughts', 'W:W28:B23,14', '28x10', '28x19x10'],
  ['backgammon', null, '61 24/18 8', '61: 24/18 8/7'],
  ['backgammon', null, '65 24/1', null],
  ['backgammon', null, '66', '66'],
  ['backgammon', null, '31 24/20', '31: 24/20'],
  ['backgammon', null, '64 6/2 24/1', null],
])('on a %s sheet from %s, Enter takes %s for %s', (kind, position, typed, expected) => {
  const { game, state } = opened(kind, position, kind === 'draughts' ? 'international' : undefined);
  expect(soleCompletion(game, state, typed, { notation: 'en', opener: 0 })).toBe(expected);
});

test.each([
  ['en', 'bxc3'],
  ['hu', 'bxc3'],
])(
  'a pinned pawn’s capture is flagged in notation %s, though a piece with its letter could make %s',
  (notation, text) => {
    const { game, state } = opened('chess', '1r4k1/8/8/8/8/2b5/1P1B4/1KR5 w - - 0 1');
    expect(game.transcriber.read(state, text, { notation, opener: 0 }).fault?.code).toBe('piece-pinned');
  },
);

test.each([
  ['Hd2', 'Hfd2, Hbd2'],
  ['a8', 'a8=V'],
  ['x', 'e4, Hf3, exd5, O-O, e8=V'],
])('with Hungarian letters, the hint for %s has %s in every language', async (text, hint) => {
  const { game, state } = opened('chess', '7k/P7/8/8/8/8/8/1N2KN2 w - - 0 1');
  const { fault } = game.transcriber.read(state, text, { notation: 'hu', opener: 0 });
  for (const language of LANGUAGES)
    expect((await Wording.load(language, game.messages)).format(fault!)).toContain(hint);
});
