import type { Outcome } from '@scorebook/games-core';
import { readPgn, verdicts } from '../testing/pgn';
import { pgn } from './format';

function written(text: string, outcome?: Outcome): string {
  const [match] = readPgn(text);
  return pgn.write({ ...match!, games: match!.games.map(({ facts }) => facts), outcome: outcome ?? match!.outcome });
}

describe('forfeits in PGN', () => {
  it.each([
    ...['+/-', '+--', '+:-', '1-0 ff', '1-0 (def)', '1-0F'].map((result) => [`[Result "${result}"]\n\n${result}`, 0]),
    ...['-/+', '--+', '-:+', '0-1 w/o'].map((result) => [`[Result "${result}"]\n\n${result}`, 1]),
    ...['-/-', '0-0', '0F-0F'].map((result) => [`[Result "${result}"] *`, null]),
    ['[Result "1F-0F"] *', 0],
    ['[Result "+ -"] 1-0', 0],
    ['--+', 1],
    ['[Result "1-0"] 1-0 ff', 0],
    ['[Result "1-0"] 1-0 {forfeit}', 0],
    ['{Black wins by forfeit} 0-1', 1],
    ['[Termination "forfeit"] 1. e4 1-0', 0],
    ['[Termination "Unplayed"] 0-1', 1],
  ] as [string, number | null][])('reads %j as one, and writes it so with equal results', (text, winner) => {
    const outcome = { winner, reason: winner === null ? 'double-forfeit' : 'forfeit' };
    const game = `[Event "League"]\n${text}\n\n`;
    expect(readPgn(game + game)).toMatchObject([0, 1].map(() => ({ outcome, games: [{ findings: [] }] })));
    const file = written(game);
    expect(readPgn(file)).toMatchObject([{ outcome, tags: { Result: file.trim().split(/\s/).at(-1) } }]);
  });

  it.each([
    ['[Termination "time forfeit"] 1. e4 1-0', 'time'],
    ['[Termination "Black forfeits on time"] 1. e4 1-0', 'time'],
    ['[Termination "Black forfeits by disconnection"] 1. e4 1-0', 'recorded'],
    ['[Result "1-0"] 1. e4 +/-', 'recorded'],
    ['{After a forfeit in round 1} 1. e4 1-0 {forfeit on time}', 'recorded'],
    ['1. e4 1-0 Fischer won', 'recorded'],
  ])('does not read %j as one', (text, reason) => {
    expect(readPgn(text)[0]?.outcome).toEqual({ winner: 0, reason });
  });

  it('leaves an unplayed draw unfinished, and says why', () => {
    const text = '[Termination "unplayed"] 1/2-1/2';
    expect([readPgn(text)[0]?.outcome, ...verdicts(text)]).toEqual([null, '0 unplayed-draw']);
  });

  it.each([
    ['1. e4 e5 0-1', { winner: 0, reason: 'forfeit' }, { winner: 0, reason: 'forfeit' }],
    ['[Termination "forfeit"] 1-0', { winner: 0, reason: 'ruling' }, { winner: 0, reason: 'recorded' }],
    ['1. e4 e5 1/2-1/2', { winner: null, reason: 'penalty' }, null],
  ] as const)('writes %s as the arbiter has corrected it, to %j', (text, corrected, outcome) => {
    expect(readPgn(written(text, corrected))[0]?.outcome).toEqual(outcome);
  });
});
