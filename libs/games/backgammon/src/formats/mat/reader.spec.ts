import { LIMITS } from '@scorebook/games-core';
import { boardWith } from '../../testing/boards';
import { codesOf, fixture, readAll, readOne, toWrite } from '../../testing/files';
import { mat } from './format';
import { writeSetPosition } from './positions';

/** Rows are written `left | right`, and get their numbers here. */
function game(number: number, score: string, ...rows: string[]): string {
  const [left, right] = score.split('-');
  const lines = rows.map((row, index) => {
    const [first = '', second = ''] = row.split('|').map((cell) => cell.trim());
    return first.startsWith(';') ? first : `${String(index + 1).padStart(3)}) ${first.padEnd(27)} ${second}`;
  });
  return [` Game ${number}`, ` Anna : ${left}                        Bence : ${right}`, ...lines, ''].join('\n');
}

function file(length: number, games: string, ...tags: string[]): string {
  return `${tags.map((tag) => `; [${tag}]\n`).join('')}\n ${length} point match\n\n${games}`;
}

const OPENING = '31: 8/5 6/5 | 42: 8/4 6/4';
const DROPPED = [OPENING, 'Doubles => 2 | Drops', 'Wins 1 point'];
const GAMMON = [writeSetPosition(boardWith('1:1', '6:15'), { value: 1, owner: null }), '21: 1/0'];

function summaries(text: string) {
  return readOne(mat, text).games.map(({ summary }) => summary);
}

describe('dialects of MAT', () => {
  const plain = toWrite(
    readOne(mat, file(1, game(1, '0-0', '| 65: 24/18 18/13', '11: 8/7 8/7 6/5 6/5', '| Wins 1 point'))),
  ).games;

  it.each([
    ['merged steps and repeats', '| 65: 24/13', '11: 6/5(2) 8/7(2) | Wins 1 point and the match'],
    ['the low die first', '| 56: 18/13 24/18', '11: 8/7(2) 6/5(2) | Wins 1 points'],
    ['Losses on the same row', '| 65: 24/13', '11: 8/7(2) 6/5(2)', 'Losses 1 point | Wins 1 point'],
    ['Losses in the wrong column', '| 65: 24/13', '11: 8/7(2) 6/5(2) | Losses 1 point', '| Wins 1 point'],
    ['Concedes and an empty row', '| 65: 24/13', '11: 8/7(2) 6/5(2) | Concedes', '| Wins 1 point', ''],
    ['dice of 00', '| 65: 24/13', '11: 8/7(2) 6/5(2) | 00: ????', '| Wins 1 point'],
  ])('reads %s', (_, ...rows) => {
    const read = readOne(mat, file(1, game(1, '0-0', ...rows)));
    expect([toWrite(read).games, codesOf(read)]).toEqual([plain, []]);
  });

  it.each(['???', '????', 'Concedes', ''])('keeps a roll left unplayed as "%s"', (mark) => {
    const [read] = readOne(mat, file(1, game(1, '0-0', OPENING, `65: ${mark} | Wins 1 point`))).games;
    expect(read).toMatchObject({ plies: 2, findings: [], summary: { winner: 2, end: 'resign' } });
    expect(read?.facts).toContainEqual({ type: 'rolled', seat: 0, dice: [6, 5] });
  });

  it('finds the columns when they are wide, tabbed or a single space apart', () => {
    const text = file(1, game(1, '0-0', '| 65: 24/13', '11: 8/7(2) 6/5(2) | Wins 1 point'));
    for (const gap of [' '.repeat(50), '\t\t\t']) {
      expect(toWrite(readOne(mat, text.replace(/ {5,}/g, gap))).games).toEqual(plain);
    }
    expect(toWrite(readOne(mat, text.replace(/ +Wins/, ' Wins'))).games).toEqual(plain);
  });

  it('drops ratings from names and pairs swapped Player tags with their columns', () => {
    const games = game(1, '0-0', OPENING).replace('Anna', 'Anna,1621');
    const read = readOne(
      mat,
      file(1, games, 'Player 1 "Bence Tóth"', 'Player 2 "Anna Kiss"', 'EventDate "2023.02.29"'),
    );
    expect(read).toMatchObject({
      names: ['Anna', 'Bence'],
      aliases: [['Anna Kiss'], ['Bence Tóth']],
      playedOn: '2023',
    });
  });

  it('goes on from the board that Snowie gives for an illegal play', () => {
    const read = readOne(mat, fixture('snowie-illegal-play.mat'));
    expect(read.games[0]?.findings).toMatchObject([
      { code: 'illegal-play', row: 1, player: 1, fact: 2 },
      { code: 'illegal-play', row: 2, player: 2 },
    ]);
  });

  it.each([
    ['Wins 1004 point', 'match-conceded', 'conceded', 3],
    ['Wins 2 points and the match', 'match-conceded', 'conceded', 2],
    ['Wins 4 points', 'wrong-points', undefined, 3],
  ])('reads a resignation for "%s"', (wins, code, reason, points) => {
    const read = readOne(mat, file(7, game(1, '0-0', OPENING, wins)));
    expect([codesOf(read)[0], read.outcome?.reason, read.games[0]?.summary['points']]).toEqual([code, reason, points]);
  });

  it('reads a forfeit with no rolls', () => {
    const read = readOne(mat, file(3, game(1, '0-0', '| Wins 3 points and the match')));
    expect(read.outcome).toEqual({ winner: 1, reason: 'conceded' });
  });

  it('restores points that a server cut to the match length', () => {
    const text = file(1, game(1, '0-0', ...GAMMON, 'Wins 1 point and the match'));
    expect([codesOf(readOne(mat, text), 'error'), summaries(text)[0]?.['points']]).toEqual([[], 2]);
  });

  it('takes up an interrupted match at its old score, where a double shows that the Crawford game is past', () => {
    const [first, second] = readAll(mat, file(5, game(1, '0-0', OPENING) + game(1, '2-4', ...DROPPED)));
    expect([codesOf(first!), first?.outcome]).toEqual([['unfinished-game'], null]);
    expect(codesOf(second!)).toEqual(['starts-from-score', 'unfinished-match']);
    expect(second?.games[0]).toMatchObject({ number: 2, summary: { crawford: false, score: [3, 4] } });
  });
});

describe('unlimited play in MAT', () => {
  it('reads a beaver and a raccoon, with no take written', () => {
    const text = file(
      0,
      game(1, '0-0', OPENING, 'Doubles => 2 | Beavers => 4', 'Beavers => 8', '65: 24/13 | Wins 16 points'),
    );
    expect(readOne(mat, text)).toMatchObject({
      settings: { beavers: true },
      outcome: { winner: 1, reason: 'stopped' },
    });
    expect(summaries(text)).toMatchObject([{ cube: 8, points: 16 }]);
  });

  it.each([
    ['Wins 1 point', true],
    ['Wins 2 points', false],
  ])('infers the Jacoby rule from an undoubled gammon that "%s"', (wins, jacoby) => {
    const read = readOne(mat, file(0, game(1, '0-0', ...GAMMON, wins)));
    expect([read.settings.jacoby, codesOf(read, 'error')]).toEqual([jacoby, []]);
  });

  it('only warns of the gammon that GNU Backgammon miswrites under Jacoby', () => {
    const read = readOne(mat, file(0, game(1, '0-0', ...GAMMON, 'Wins 2 points'), 'Jacoby "On"'));
    expect(read.games[0]?.findings.at(-1)).toMatchObject({ severity: 'warning', code: 'jacoby-points' });
  });

  it('infers automatic doubles from the first double', () => {
    const read = readOne(mat, file(0, game(1, '0-0', OPENING, 'Doubles => 8 | Drops', 'Wins 4 points')));
    expect([read.settings.automaticDoubles, codesOf(read)]).toEqual([2, ['automatic-double-inferred']]);
  });
});

describe('faults in MAT', () => {
  it.each([
    ['opening-double', 1, 1, ['11: 8/7(2) 6/5(2)']],
    ['double-before-opening', 1, 1, ['Doubles => 2 | Drops']],
    ['blocked-point', 2, 1, [OPENING, '51: 24/19 24/23 | 65: 24/13']],
    ['die-not-played', 2, 1, [OPENING, '65: Cannot Move | 65: 24/13']],
    ['out-of-turn', 2, 2, [OPENING, '| 65: 24/13']],
    ['double-unanswered', 3, 1, [OPENING, 'Doubles => 2', '65: 24/13']],
    ['answer-without-double', 2, 1, [OPENING, 'Takes']],
    ['wrong-cube-value', 2, 1, [OPENING, 'Doubles => 4 | Takes']],
    ['beaver-in-match', 2, 2, [OPENING, 'Doubles => 2 | Beavers => 4', '65: 24/13']],
    ['double-by-non-owner', 4, 1, [OPENING, 'Doubles => 2 | Takes', '65: 24/13 | 65: 24/13', 'Doubles => 4 | Takes']],
    ['wrong-points', 0, 1, [...GAMMON, 'Wins 3 points']],
    ['wrong-winner', 0, 2, [...GAMMON, '| Wins 2 points']],
    ['play-after-end', 4, 1, [...DROPPED, '65: 24/13']],
    ['unreadable-text', 2, 1, [OPENING, '65: 24/1e | 65: 24/13']],
  ])('reports %s, once, where it is', (code, row, player, rows) => {
    const [read] = readOne(mat, file(9, game(1, '0-0', ...rows))).games;
    expect(read?.findings.filter(({ severity }) => severity === 'error')).toMatchObject([{ code, row, player }]);
  });

  it('lets an illegal play stand, also through writing', () => {
    const read = readOne(mat, file(9, game(1, '0-0', '31: 13/7 | 65: 24/18* 18/13', '21: bar/22')));
    expect(codesOf(read, 'error')).toEqual(['wrong-distance']);
    expect(toWrite(readOne(mat, mat.write(toWrite(read)))).games).toEqual(toWrite(read).games);
  });

  it.each(['2-0', '3-0'])('reports a wrong running score once when the next game starts at %s', (next) => {
    const read = readOne(
      mat,
      file(9, game(1, '0-0', ...DROPPED) + game(2, '2-0', ...DROPPED) + game(3, next, ...DROPPED)),
    );
    expect(codesOf(read, 'error')).toEqual(['wrong-running-score']);
  });

  it('refuses a double in the Crawford game unless the rule is off, and only warns of a dead cube', () => {
    const games = game(1, '0-0', ...DROPPED) + game(2, '1-0', ...DROPPED);
    expect(codesOf(readOne(mat, file(2, games)))).toEqual(['double-in-crawford']);
    expect(readOne(mat, file(2, games, 'Crawford "Off"')).games[1]?.findings).toMatchObject([
      { code: 'dead-cube', severity: 'warning' },
    ]);
  });

  it('does not judge another variation by these rules', () => {
    const read = readOne(mat, file(1, game(1, '0-0', '31: 23/20 23/22'), 'Variation "NackGammon"'));
    expect(codesOf(read)).toEqual(['unsupported-variation']);
  });

  it('stops an endless game at the limit and names it', () => {
    const rows = '  1) 66:                          66:\n'.repeat(LIMITS.pliesPerGame);
    const [read] = readOne(mat, file(1, game(1, '0-0', OPENING) + rows)).games;
    expect(read?.plies).toBeLessThanOrEqual(LIMITS.pliesPerGame);
    expect(read?.findings.at(-1)).toMatchObject({ code: 'too-many-plies', params: { limit: 10_000 } });
  });
});
