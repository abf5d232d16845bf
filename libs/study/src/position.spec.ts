import { DRAUGHTS_VARIANTS } from '@scorebook/draughts';
import type { Result } from '@scorebook/games-core';
import { freePlayOf, movesFrom, playMoves, readPosition } from './position';

function valueOf<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(result.refusal.code);
  return result.value;
}

const codeOf = (result: Result<unknown>) => (result.ok ? 'accepted' : result.refusal.code);
const START = '-b----E-C---eE---c-e----B-';

const VARIANTS = [
  ['chess', 'standard'],
  ['chess', 'chess960'],
  ['backgammon', 'standard'],
  ...DRAUGHTS_VARIANTS.map((variant) => ['draughts', variant]),
] as [string, string][];

it.each(VARIANTS)('plays the listed moves of %s %s, and takes every position that they reach', (kind, variant) => {
  let position = valueOf(readPosition(kind, variant));
  for (let ply = 0; ply < 200; ply++) {
    const moves = valueOf(movesFrom(position)).filter((move) => move !== 'drop');
    const move = moves[(ply * 7 + 3) % moves.length];
    if (move === undefined) break;
    const [played] = valueOf(playMoves(position, [move]));
    expect(played!.move).toBe(move);
    position = played!.position;
    expect(readPosition(kind, variant, position.text)).toEqual({ ok: true, value: position });
  }
});

it.each([
  ['chess', 'standard', '8/8/8/8/8/8/8/K7 w', 'one-king-each'],
  ['chess', 'standard', 'k7/8/8/8/8/8/8/RK6 w', 'waiting-side-in-check'],
  ['chess', 'standard', '7k/8/8/8/8/8/PPPPPPPP/QQK5 w', 'too-many-promotions'],
  ['chess', 'standard', '7k/8/8/8/8/8/PPPPPPPP/B1B1K3 w', 'too-many-promotions'],
  ['chess', 'standard', '7k/5N2/6N1/8/8/8/8/K7 b', 'impossible-check'],
  ['chess', 'standard', 'R6k/5N2/8/8/8/8/8/1K5R b', 'impossible-check'],
  ['chess', 'standard', '7k/5N2/8/8/8/8/8/1K5R b', 'accepted'],
  ['chess', 'atomic', undefined, 'unsupported-variant'],
  ['draughts', 'international', 'W:W3:B20', 'uncrowned-man'],
  ['draughts', 'international', 'W:W30:B', 'mover-has-no-pieces'],
  ['draughts', 'english', 'W:W40:B1', 'no-such-square'],
  ['backgammon', 'standard', 'XGID=-b----O-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10', 'impossible-position'],
  ['backgammon', 'standard', `XGID=${'-'.repeat(26)}:0:0:1:00:0:0:0:0:10`, 'both-borne-off'],
  ['backgammon', 'standard', 'XGID=aBBBBBB------------bbbbbbA:0:0:1:00:0:0:0:0:10', 'both-closed-out'],
  ['backgammon', 'standard', `XGID=${START}:0:0:1:00:5:0:0:5:10`, 'score-ends-match'],
  ['backgammon', 'standard', `XGID=${START}:0:0:1:00:1:0:1:5:10`, 'crawford-without-match-point'],
  ['backgammon', 'standard', `XGID=${START}:1:1:1:00:4:0:1:5:10`, 'double-in-crawford'],
  ['backgammon', 'standard', `XGID=${START}:1:-1:1:D:0:0:0:0:10`, 'double-by-non-owner'],
  ['backgammon', 'standard', '4HPwATDgc/ABMA', 'accepted'],
  ['go', 'standard', '', 'unknown-kind'],
])('judges the %s %s position %s: %s', (kind, variant, text, code) => {
  expect(codeOf(readPosition(kind, variant, text))).toBe(code);
});

it('lets either player open in backgammon, but not with a double', () => {
  const start = valueOf(readPosition('backgammon'));
  expect(valueOf(playMoves(start, ['31: 8/5 6/5']))[1]!.step.seat).toBe(0);
  expect(valueOf(playMoves(start, ['13: 8/5 6/5']))[1]!.step.seat).toBe(1);
  expect(codeOf(playMoves(start, ['33']))).toBe('opening-roll-needed');
});

it('numbers the moves of draughts, whose FEN has no number', () => {
  const line = valueOf(playMoves(valueOf(readPosition('draughts', 'international')), ['32-28', '19-23', '28x19']));
  expect(line.map(({ step }) => step.params['number'])).toEqual([1, 1, 2]);
});

it('offers no move after a mate', () => {
  const line = valueOf(playMoves(valueOf(readPosition('chess')), ['f3', 'e7e5', 'g4', 'Qh4']));
  expect(freePlayOf('chess').open(line[3]!.view)).toMatchObject({ toAct: null, view: { lastGame: { winner: 1 } } });
});
