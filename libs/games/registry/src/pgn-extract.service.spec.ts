import { spawnSync } from 'node:child_process';
import { chess } from '@scorebook/chess';
import type { Game, MatchToWrite } from '@scorebook/games-core';
import { HOSTILE_TEXTS, randomMatch, withText } from './testing/random-games';

const game: Game = chess;
const pgn = game.formats[0]!;

function movesIn(text: string): unknown[] {
  const reader = pgn.reader({});
  return [...reader.push(text), ...reader.end()].map(({ games }) => games[0]?.facts);
}

/** Has pgn-extract replay the export and write it again. */
function expectAccepted(matches: readonly MatchToWrite[]): void {
  const input = matches.map((match) => pgn.write(match)).join('');
  const env = { ...process.env, PATH: `${process.env['PATH']}:/usr/games` };
  const run = spawnSync('pgn-extract', ['-s', '--quiet', '-w', '1000'], { input, env, encoding: 'utf8' });
  if (run.error) throw new Error('pgn-extract is needed. On Debian: apt-get install pgn-extract');
  expect(run.stderr).toBe('');
  expect(movesIn(run.stdout)).toEqual(movesIn(input));
  expect(movesIn(input)).toHaveLength(matches.length);
}

describe('pgn-extract', () => {
  it.each(['standard', 'chess960'])('accepts annotated games of %s', (variant) => {
    expectAccepted(Array.from({ length: 25 }, (_, seed) => randomMatch(game, variant, seed)));
  });

  it('accepts whatever users have typed', () => {
    const texts = [...HOSTILE_TEXTS, 'long '.repeat(1000), 'x'.repeat(300)];
    expectAccepted(texts.map((text) => withText(randomMatch(game, 'standard', 1), text)));
  });

  it('accepts set-up positions, and games that were not played out', () => {
    const match = randomMatch(game, 'standard', 1);
    const started = { type: 'game-started', game: 1, first: 0, position: '4k3/4p3/8/8/8/8/8/4K2R b K - 7 30' };
    const games = [[started, { type: 'moved', seat: 1, move: 'e5' }]];
    expectAccepted([
      { ...match, games, notes: [], outcome: { winner: 0, reason: 'conceded' } },
      { ...match, games, notes: [], outcome: { winner: null, reason: 'ruling' } },
      { ...match, games: [], notes: [], outcome: null },
      { ...match, games: [], notes: [], outcome: { winner: null, reason: 'double-forfeit' } },
    ]);
  });
});
