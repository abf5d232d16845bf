import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { otherSeat } from '@scorebook/games-core';
import fc from 'fast-check';
import { startingBoard } from '../checkers/board';
import { boardWith } from '../testing/boards';
import { codesOf, fixture, HOSTILE_TEXTS, readOne, stateAfter, toWrite, type Format } from '../testing/files';
import { anyMatch, playAtRandom } from '../testing/random-match';
import { rolls, Table } from '../testing/table';
import { mat } from './mat/format';
import { sgf } from './sgf/format';
import type { BackgammonToWrite } from './tags';

const folder = mkdtempSync(join(tmpdir(), 'scorebook-gnubg-'));
afterAll(() => rmSync(folder, { recursive: true }));

function gnubgPath(): string {
  const paths = [...(process.env['PATH'] ?? '').split(delimiter), '/usr/games'].map((dir) => join(dir, 'gnubg'));
  const found = paths.find((path) => existsSync(path));
  if (!found) throw new Error('GNU Backgammon is needed. On Debian: apt-get install gnubg');
  return found;
}

/** Has gnubg load each export, tell its score and save it again as SGF. */
function throughGnubg(format: Format, matches: readonly BackgammonToWrite[]) {
  const commands = matches.flatMap((match, index) => {
    writeFileSync(join(folder, `${index}.${format.id}`), format.write(match));
    return [
      // Its MAT import takes this rule from the session, not from the file.
      `set jacoby ${match.settings.jacoby ? 'on' : 'off'}`,
      `${format === mat ? 'import mat' : 'load match'} "${index}.${format.id}"`,
      'show score',
      `save match "${index}.saved"`,
    ];
  });
  const quiet = ['set sound enable off', 'set display off', 'set confirm new off', 'set confirm save off'];
  writeFileSync(join(folder, 'commands'), [...quiet, ...commands, ''].join('\n'));
  const env = { ...process.env, LC_ALL: 'C.UTF-8', HOME: folder };
  const run = spawnSync(gnubgPath(), ['-t', '-q', '-r', '-c', 'commands'], {
    cwd: folder,
    env,
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });
  const output = run.stdout + run.stderr;
  return {
    scores: [...output.matchAll(/^The score \(after \d+ games?\) is: .* (\d+), .* (\d+) \((?:match|money)/gm)].map(
      ([, first, second]) => [Number(first), Number(second)],
    ),
    complaints: output.match(/^.*(?:warning|invalid|illegal|unrecognised|record found).*$/gim) ?? [],
    saved: (index: number) => readOne(sgf, readFileSync(join(folder, `${index}.saved`), 'utf8')),
  };
}

function scoresOf(matches: readonly BackgammonToWrite[]) {
  return matches.map((match) => stateAfter(match).score);
}

function beavered(): Table {
  return new Table({ length: 0, options: { beavers: true } }).play(0).act(1, 'double').act(0, 'beaver');
}

function thenAnotherGame(table: Table): Table {
  return table.act(0, 'ready').act(1, 'ready').play(0).play(1).act(0, 'double').act(1, 'take').play(0).resign(1, 2);
}

describe.each([mat, sgf])('GNU Backgammon loading our $id', (format) => {
  it('gets the same score in random matches and sessions, finished or not', () => {
    // It takes an SGF file with one game of one play for a position, and shows the score from before that play.
    const longer = anyMatch.filter(({ facts }) => facts.filter(({ type }) => type === 'played').length !== 1);
    const matches = fc.sample(longer, { seed: 7, numRuns: 80 }).map((table) => table.toWrite());
    const { scores, complaints } = throughGnubg(format, matches);
    expect(scores).toEqual(scoresOf(matches));
    expect(complaints.filter((line) => !line.includes('Unplayed'))).toEqual([]);
  });

  it('gets the same score after each way in which a beaver, a double or a tie can end', () => {
    const matches = [
      thenAnotherGame(beavered().act(1, 'drop')),
      thenAnotherGame(beavered().act(1, 'take').resign(1, 1)),
      thenAnotherGame(beavered().act(1, 'take').play(1).resign(0, 3)),
      thenAnotherGame(beavered().resign(1, 2)),
      beavered().resign(0, 1),
      new Table({}).play(0).act(1, 'double').resign(0, 2),
      new Table({ length: 0, options: { automaticDoubles: 2 } }, rolls([3, 3], [4, 4])).play(0).play(1).resign(1, 2),
      new Table({ length: 0, options: { jacoby: true } }).play(0).play(1).resign(1, 3),
    ].map((table) => table.toWrite());
    const { scores, complaints } = throughGnubg(format, matches);
    expect(scores).toEqual(scoresOf(matches));
    expect(complaints).toEqual([]);
  });

  it('keeps the score at which a match was conceded', () => {
    const outcome = { winner: 1, reason: 'conceded' } as const;
    const board = boardWith('1:1', '6:15');
    const aboutToWin = new Table({})
      .play(0)
      .given({ type: 'position-set', board, cube: { value: 1, owner: null }, turn: 0 });
    const matches = [
      playAtRandom({ length: 11 }, 3, 400).toWrite({ outcome }),
      aboutToWin.act(0, 'roll').toWrite({ outcome }),
      new Table({}).toWrite({ outcome, games: [] }),
    ];
    expect(throughGnubg(format, matches).scores).toEqual(scoresOf(matches));
  });

  it('is not misled by names and tags', () => {
    const table = playAtRandom({ length: 3 }, 11);
    const matches = HOSTILE_TEXTS.map((text) =>
      table.toWrite({ names: [text, text], tags: { Event: text, Note: text } }),
    );
    expect(throughGnubg(format, matches).scores).toEqual(scoresOf(matches));
  });

  it.each([0, 1] as const)('sees the board and cube that were set up with seat %d on roll', (turn) => {
    const board = boardWith('bar:1 13:4 6:5', '20:2 8:3 4:2');
    const table = new Table({ length: 9 }).given({ type: 'position-set', board, cube: { value: 2, owner: 0 }, turn });
    const match = table.play(turn).play(otherSeat(turn)).resign(1, 1).toWrite();
    const games = [match.games[0]!.filter(({ type }) => type !== 'opening-rolled')];
    const { scores, saved } = throughGnubg(format, [{ ...match, games }]);
    expect(scores).toEqual([[2, 0]]);
    const { board: seen, cube } = stateAfter(toWrite(saved(0)));
    expect({ board: seen, cube }).toEqual({
      board: stateAfter({ ...match, games }).board,
      cube: { value: 2, owner: 0 },
    });
  });

  it('goes on from the boards that illegal plays left', () => {
    const match = toWrite(readOne(mat, fixture('snowie-illegal-play.mat')));
    const { scores, saved } = throughGnubg(format, [match]);
    expect(scores).toEqual(scoresOf([match]));
    expect(codesOf(saved(0), 'error')).toEqual(['illegal-play', 'illegal-play']);
    expect(stateAfter(toWrite(saved(0))).board).toEqual(stateAfter(match).board);
    expect(stateAfter(match).board).not.toEqual(startingBoard());
  });
});
