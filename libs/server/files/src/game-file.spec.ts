import type { ReadMatch } from '@scorebook/games-core';
import { Wording } from '@scorebook/messages';
import { readGameFile } from './game-file';
import { fileMessages } from './messages';
import { sample } from './testing/samples';

let english: Wording;
beforeAll(async () => void (english = await Wording.load('en', fileMessages)));

function read(bytes: Uint8Array) {
  const matches = [...readGameFile(bytes)].flatMap((step) => (step.ok ? step.value.matches : []));
  return matches.map(({ match }) => ({
    ...match,
    moves: movesOf(match),
    findings: match.games[0]!.findings.map((finding) => english.word(finding)),
  }));
}

function movesOf({ games }: ReadMatch): string {
  return games[0]!.facts.flatMap((fact) => ('move' in fact ? fact.move : [])).join(' ');
}

const warning = (text: RegExp) => ({ severity: 'warning', message: expect.stringMatching(text) });

it.each([
  ['piece-as-pawn.pgn', { moves: 'e4 e5 Nf3 Nc6 d4 d6', findings: [warning(/Dutch/)] }],
  ['piece-letters.pgn', { moves: 'e4 e5 Nf3 Nc6 Bb5 a6', findings: [warning(/German/)] }],
  ['russian-notation.pdn', { moves: 'c3-d4 b6-a5 b2-c3 f6-g5 g3-f4 g7-f6', names: ['Ветров А.', 'Громов Б.'] }],
  ['local-tags.pdn', { findings: [warning(/No players.*Anno, Bianco, Nero, Risultato/)] }],
  ['mat-no-dice.mat', { findings: [], outcome: { winner: 1 }, games: [{ summary: { score: [0, 1] } }] }],
  ['forfeit-rated.pgn', { findings: [], outcome: { winner: 0, reason: 'forfeit' } }],
  ['encoding-other.pgn', { names: ['Yıldırım, Çağla', 'Şener, Doğa'] }],
])('reads %s as it is meant', (name, match) => {
  expect(read(sample(name))).toMatchObject([match]);
});

it.each([
  ['1. cd4 fe5 2. d:f6 g:e5 *', 'c3-d4 f6-e5 d4xf6 g7xe5'],
  ['1. с3-d4 f6-е5 2. d4хf6 *', 'c3-d4 f6-e5 d4xf6'],
  ['1. сd4 ва5 *', 'c3-d4 b6-a5'],
  ['1. Sf3 d5 *', 'Nf3 d5'],
  ['1. e4 d5 2. ed5 *', 'e4 d5 exd5'],
])('tells the game of %s, which has no tags', (text, moves) => {
  expect(read(Buffer.from(text))).toMatchObject([{ moves }]);
});

it('reports a MAT turn without dice, where play goes on after it', () => {
  const text = String(sample('mat-no-dice.mat')).replace(/Wins.*/, '????\n  4) 21: 13/11 6/5\n      Wins 1 point');
  expect(read(Buffer.from(text))[0]?.findings[0]).toMatchObject({ code: 'unreadable-text', line: 10 });
});
