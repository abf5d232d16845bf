import type { MatchToWrite } from '@scorebook/games-core';
import type { SeriesFact, SeriesSettings } from '@scorebook/series';
import { readPgn } from '../testing/pgn';
import { pgn } from './format';

function rewritten(text: string, changes: Partial<MatchToWrite<SeriesSettings, SeriesFact>> = {}): string {
  const [match] = readPgn(text);
  return pgn.write({ ...match!, games: match!.games.map(({ facts }) => facts), notes: match!.games, ...changes });
}

describe('writing PGN', () => {
  it('writes the roster, the position and strict movetext', () => {
    const fen = '4k3/4p3/8/8/8/8/8/4K2R b K - 0 30';
    const read = `[ECO "A00"] [Date "1999.??.??"] [FEN "${fen}"] e7e5! {[%clk 0:01:00]} 0-0 (Kd2 Kd8) Kd8 Ke9 Kd7 1-0`;
    expect(rewritten(read, { names: ['Anna', 'Bence'] })).toBe(`[Event "?"]
[Site "?"]
[Date "1999.??.??"]
[Round "?"]
[White "Anna"]
[Black "Bence"]
[Result "1-0"]
[SetUp "1"]
[FEN "${fen}"]
[ECO "A00"]

30... e5 $1 {[%clk 0:01:00]} 31. O-O (31. Kd2 Kd8) 31... Kd8 {Ke9 Kd7} 1-0

`);
  });

  it('gives each game of a match its colours and round, and leaves open a game that a concession did not score', () => {
    const started = (game: number): SeriesFact => ({
      type: 'game-started',
      game,
      first: game > 1 ? 1 : 0,
      position: null,
    });
    const text = rewritten('[Round "4"] [WhiteElo "1800"] *', {
      settings: { variant: 'standard', length: 4, position: null, options: {} },
      names: ['Anna', 'Bence'],
      games: [[started(1), { type: 'game-ended', winner: null, points: 1, reason: 'agreement' }], [started(2)]],
      outcome: { winner: 0, reason: 'conceded' },
    });
    expect(readPgn(text).map(({ tags }) => tags)).toMatchObject([
      { Round: '4.1', White: 'Anna', WhiteElo: '1800', Result: '1/2-1/2' },
      { Round: '4.2', White: 'Bence', BlackElo: '1800', Result: '*' },
    ]);
  });

  it('lets a ruling override the result of a single game', () => {
    const [match] = readPgn(rewritten('1. e4 1-0', { outcome: { winner: 1, reason: 'ruling' } }));
    expect(match?.tags).toMatchObject({ Result: '0-1', Termination: 'adjudication' });
  });

  it('keeps a loss for both', () => {
    const [match] = readPgn(rewritten('[Result "0-0"] *'));
    expect(match?.games[0]?.facts.at(-1)).toEqual({
      type: 'game-ended',
      winner: null,
      points: 0,
      reason: 'double-forfeit',
    });
  });
});
