import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { FileFormat } from '@scorebook/games-core';
import { backgammon } from '../backgammon';
import type { ReadBackgammon } from '../formats/replay/match';
import type { BackgammonToWrite } from '../formats/tags';
import type { BackgammonFact, BackgammonSettings, BackgammonState } from '../model';

export type Format = FileFormat<BackgammonSettings, BackgammonFact>;

export function fixture(name: string): string {
  return readFileSync(join(__dirname, '../fixtures', name), 'utf8');
}

export function readAll(format: Format, text: string, pieceLength = text.length): ReadBackgammon[] {
  const reader = format.reader({});
  const matches: ReadBackgammon[] = [];
  for (let at = 0; at < text.length; at += pieceLength) matches.push(...reader.push(text.slice(at, at + pieceLength)));
  return [...matches, ...reader.end()];
}

export function readOne(format: Format, text: string): ReadBackgammon {
  const [match, ...others] = readAll(format, text);
  if (!match || others.length > 0) throw new Error('expected exactly one match');
  return match;
}

export function codesOf({ games }: ReadBackgammon, severity?: string): string[] {
  const findings = games.flatMap((game) => game.findings);
  return findings.filter((finding) => (severity ?? finding.severity) === finding.severity).map(({ code }) => code);
}

export function toWrite(match: ReadBackgammon): BackgammonToWrite {
  return { ...match, games: match.games.map(({ facts }) => facts) };
}

export function stateAfter({ settings, games }: BackgammonToWrite): BackgammonState {
  return games.flat().reduce(backgammon.evolve, backgammon.start(settings));
}

export const HOSTILE_TEXTS = [
  'a]RE[B+9](;W[drop])\\',
  'x : 9   y : 9',
  'line\n Game 7\n 1) 66: 24/18\r Wins 9 points',
  '"]\n 1 point match\n; [Crawford "Off',
  '; Set Pos=',
  '012345',
  'Game 2',
  'Nagy,1621',
  '',
  `${'Ő'.repeat(600)} 1 point match`,
];
