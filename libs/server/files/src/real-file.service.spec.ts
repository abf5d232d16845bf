import { isUtf8 } from 'node:buffer';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readTrf } from '@scorebook/competition';
import type { ReadMatch } from '@scorebook/games-core';
import { readGameFile } from './game-file';
import { decodeText } from './text';

const SHARED = '../shared';

/** Those of the files that are not UTF-8, as a person reads them. */
const ENCODINGS: Record<string, string> = {
  'imports/encoding-other.pgn': 'windows-1254',
  'imports/russian-notation.pdn': 'windows-1251',
  'chess/pgn/latin1-odds-fen.pgn': 'windows-1252',
  'chess/trf/latin1-names.trf': 'windows-1252',
};

/** Its three invented names are taken for Windows-1250. */
const NEEDS_A_CHOICE = 'chess/trf/latin1-names.trf';

/** The seat that wins, for the results that the files have. */
const WINNERS: Record<string, number | null> = {
  ...{ '1-0': 0, '2-0': 0, '+/-': 0 },
  ...{ '0-1': 1, '0-2': 1 },
  ...{ '1/2-1/2': null, '1-1': null },
};

function filesLike(pattern: RegExp): string[] {
  return readdirSync(SHARED, { recursive: true, encoding: 'utf8' }).filter((path) => pattern.test(path));
}

/** By Node's own decoder. */
function textOf(path: string): string {
  const bytes = readFileSync(join(SHARED, path));
  return new TextDecoder(isUtf8(bytes) ? 'utf-8' : ENCODINGS[path]!, { fatal: true }).decode(bytes);
}

function matchesOf(path: string): ReadMatch[] {
  const steps = [...readGameFile(readFileSync(join(SHARED, path)))];
  return steps.flatMap((step) => (step.ok ? step.value.matches.map(({ match }) => match) : []));
}

/** Each match with its own lines of the file. */
function withText(path: string) {
  const [lines, matches] = [textOf(path).split(/\r\n?|\n/), matchesOf(path)];
  return matches.map((match, index) => {
    const [first, next = Infinity] = [match.games[0]!.line, matches[index + 1]?.games[0]!.line];
    const text = lines.slice(first - 1, Math.max(first, next - 1)).join('\n');
    return { ...match, text, place: `${path}:${match.games[0]!.line}` };
  });
}

it('gives each real PGN and PDN game the names and the result that it has in its file', () => {
  const games = filesLike(/\.p[gd]n$/).flatMap(withText);
  const wrong = games.flatMap(({ text, place, names, outcome, settings }) => {
    const tag = (name: string) =>
      new RegExp(`\\[ ?${name}\\s*"(.*?)" ?\\]`, 'i').exec(text)?.[1]?.replace(/\\(["\\])/g, '$1');
    const sides = settings.variant === 'english' ? ['Black', 'White'] : ['White', 'Black'];
    const named = sides.map((side, seat) => (tag(side) ?? tag(`P${seat + 1}`) ?? '').trim().replace(/^\?+$/, ''));
    const words = text.replace(/\[[^\]]*\]|\{[^}]*\}/g, ' ').split(/\s+/);
    const tagged = tag('Result')
      ?.trim()
      .replace(/^[*?]$/, '');
    const winner = WINNERS[tagged || (words.findLast((word) => word in WINNERS) ?? '')];
    const isRight = String(names) === String(named) && (!outcome || outcome.winner === winner);
    return isRight ? [] : [{ place, names, named, outcome, winner }];
  });
  expect(wrong).toEqual([]);
  expect(games.filter(({ outcome }) => outcome).length).toBeGreaterThan(3000);
});

it('gives each real MAT match the names of its columns, and the winner of its last game', () => {
  const matches = filesLike(/^(backgammon\/(real|matches)|imports)\/.*\.(mat|txt)$/).flatMap(withText);
  const wrong = matches.flatMap(({ text, place, names, outcome, settings }) => {
    const heading = text.split('\n').find((line) => /: ?\d+\s.*: ?\d+\s*$/.test(line)) ?? '';
    const [left = '', right = ''] = heading.replace(/\s+/g, ' ').split(/: ?\d+ /);
    const won = text.split('\n').findLast((line) => /\bWins \d/i.test(line)) ?? '';
    const winner = won.search(/Wins \d/i) > 20 ? 1 : 0;
    const hasWinner = !outcome || settings.length === 0 || outcome.winner === winner;
    return left.includes(names[0]) && right.includes(names[1]) && hasWinner ? [] : [{ place, names, outcome, won }];
  });
  expect(wrong).toEqual([]);
  expect(matches.filter(({ outcome }) => outcome).length).toBeGreaterThan(30);
});

it.each(filesLike(/^chess\/trf\/.*\.trf$/))('gives the players of %s the names that it has', (path) => {
  const decoded = decodeText(readFileSync(join(SHARED, path)), path === NEEDS_A_CHOICE ? ENCODINGS[path] : undefined);
  const players = readTrf(decoded.ok ? decoded.value.text : '').tournament!.players;
  const text = textOf(path).replace(/\s/g, '');
  expect(players.filter(({ name }) => !text.includes(name.replace(/\s/g, '')))).toEqual([]);
});
