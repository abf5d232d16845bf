import { chess } from '@scorebook/chess';
import { chess960Start, readSetUp, writeSetUp } from './set-up';

test('every Chess960 number gives the start that the same lot gives online', () => {
  const settings = chess.settings({ variant: 'chess960' });
  if (!settings.ok) throw new Error(settings.refusal.code);
  const start = chess.start(settings.value);
  for (let number = 0; number < 960; number++) {
    const [drawn] = chess.advance(start, { dice: () => [1, 1], lot: () => number });
    expect(chess.transcriber.open(start, writeSetUp(chess960Start(number)))).toEqual({ ok: true, value: [drawn] });
  }
});

test('the turn passes after a move that could not be played, and rights given by file are kept', () => {
  expect(writeSetUp(readSetUp('1r2k3/8/8/8/8/8/8/1R2K1R1 b GBb - 3 9', true))).toBe(
    '1r2k3/8/8/8/8/8/8/1R2K1R1 w KQq - 0 10',
  );
});
