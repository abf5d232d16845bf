import fc from 'fast-check';
import type { ChessPlay } from '../play';
import { formatFen, ORDINARY_START, parseFen } from './fen';
import { legalPlays, readMove, readPlainLine } from './read-move';

const STARTS: [string, boolean][] = [
  [ORDINARY_START, false],
  ['r3k2r/1P4P1/8/2pP4/4N1N1/8/1p4p1/R3K2R w KQkq c6 0 9', false],
  ['1r2k1r1/pppppppp/8/8/8/8/PPPPPPPP/1R2K1R1 b GBgb - 0 1', true],
];

function playAt(fen: string, chess960: boolean) {
  const play = parseFen(fen, chess960);
  if (!play.ok) throw new Error(play.refusal.code);
  return play.value;
}

function oneByOne(start: ChessPlay, texts: string[]) {
  let play = start;
  const moves = texts.map((text) => {
    const made = readMove(play, text);
    if (!made.ok) return made.refusal.code;
    play = made.value.play;
    return made.value.move;
  });
  return { moves, play };
}

function randomGame(start: ChessPlay, choices: number[]) {
  let play = start;
  return choices.flatMap((choice) => {
    const plays = legalPlays(play);
    const next = plays[choice % plays.length];
    play = next?.play ?? play;
    return next?.move ?? [];
  });
}

const choices = fc.array(fc.nat(), { minLength: 60, maxLength: 60 });

it.each(STARTS)('plays a legal line from %s as single moves do, and leaves the start as it was', (fen, chess960) => {
  const start = playAt(fen, chess960);
  const before = formatFen(start);
  for (const each of fc.sample(choices, { seed: 1, numRuns: 30 })) {
    const texts = randomGame(start, each).map((move) => move.replace('+', ''));
    const line = readPlainLine(start, texts)!;
    expect(line).toEqual(oneByOne(start, texts.slice(0, line.moves.length)));
  }
  expect(formatFen(start)).toBe(before);
});

it.each(STARTS)('accepts no misspelt move from %s that single moves refuse or read otherwise', (fen, chess960) => {
  const start = playAt(fen, chess960);
  const slip = fc.tuple(fc.nat(), fc.nat(4), fc.nat(1), fc.constantFrom('', ...'abgh1278xNBRQK=+'));
  let accepted = 0;
  for (const each of fc.sample(choices, { seed: 2, numRuns: 10 })) {
    const game = randomGame(start, each);
    for (const [ply, at, dropped, added] of fc.sample(slip, { seed: each[0], numRuns: 200 })) {
      const texts = game.slice(0, 1 + (ply % game.length));
      const last = texts.pop()!;
      texts.push(last.slice(0, at) + added + last.slice(at + dropped));
      const line = readPlainLine(start, texts);
      if (line?.moves.length !== texts.length) continue;
      expect(line).toEqual(oneByOne(start, texts));
      accepted++;
    }
  }
  expect(accepted).toBeGreaterThan(20);
});
