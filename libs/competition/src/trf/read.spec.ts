import { lastRoundWithEntry, looksLikeTrf, readTrf, type TrfTournament } from '.';

function record(number: number, points: string, cells: readonly string[], name = `Player ${number}`): string {
  const person = `001 ${String(number).padStart(4)}      ${name.padEnd(33)} ${2000 - (number % 1000)}`;
  return `${person.padEnd(80)}${points.padStart(4)}     ${cells.map((cell) => cell.padStart(10)).join('')}`;
}

const PLAYERS = [
  record(1, '1.5', ['2 w 1', '3 b =']),
  record(2, '1.0', ['1 b 0', '0000 - U']),
  record(3, '1.5', ['0000 - U', '1 w =']),
];

function file(...lines: string[]): string {
  return `${lines.join('\n')}\n`;
}

function read(...lines: string[]): TrfTournament {
  const { tournament, findings } = readTrf(file(...lines));
  if (!tournament) throw new Error(JSON.stringify(findings));
  return tournament;
}

function found(...lines: string[]): string[] {
  return readTrf(file(...lines)).findings.map(({ code, line }) => `${code} ${line}`);
}

describe('reading players and rounds', () => {
  it('reads games and byes in order of start numbers', () => {
    const { table, players } = read(...PLAYERS.toReversed());
    expect(players[0]).toEqual({ id: '1', name: 'Player 1' });
    expect(table.players[1]).toEqual({
      id: '2',
      rating: 1998,
      rounds: [
        { type: 'game', opponent: '1', colour: 'black', outcome: 'loss' },
        { type: 'bye', bye: 'pairing' },
      ],
    });
  });

  it('sees records through terminal colours', () => {
    expect(read(...PLAYERS.map((line) => `\x1b[32m${line}\x1b[0m`))).toEqual(read(...PLAYERS));
  });

  it('keeps the order of the lines under XXC rank', () => {
    expect(read('XXC rank', ...PLAYERS.toReversed()).table.players.map(({ id }) => id)).toEqual(['3', '2', '1']);
  });

  it.each(['\r', '\r\n'])('takes %j for a line end, a byte order mark and rulers', (end) => {
    const text = ['\ufeff012 Cup', 'DDD SSSS sTTT', '1234567890', ...PLAYERS].join(end);
    expect(readTrf(text)).toEqual(readTrf(file('012 Cup', ...PLAYERS)));
  });

  it.each([
    ['letters', 'Zoe\u0308', 34],
    ['characters', '𠮷田', 34],
    ['UTF-16 units', '𠮷田', 33],
    ['UTF-8 bytes', 'Žižek', 31],
  ])('reads a name that is padded by %s', (_, name, width) => {
    const line = record(1, '1.0', ['0000 - U']).replace('Player 1'.padEnd(33), name.padEnd(width));
    expect(read(line)).toMatchObject({ players: [{ name: name.normalize() }], table: { players: [{ rating: 1999 }] } });
  });

  it.each([
    ['0000 - +', 'full'],
    ['0000 - -', 'zero'],
    ['0000 - =', 'half'],
    ['h', 'half'],
    ['U', 'pairing'],
    ['-', 'zero'],
  ])('reads "%s" as a %s bye', (cell, bye) => {
    expect(read(record(1, '', [cell]), record(2, '', ['U'])).table.players[0]?.rounds).toEqual([{ type: 'bye', bye }]);
  });

  it('reads a round in play whose bye is not yet in the points', () => {
    const lines = [record(1, '0.0', ['2 w  ']), record(2, '0.0', ['1 b  ']), record(3, '0.0', ['0000 - U'])];
    expect(read(...lines).table.players[0]?.rounds).toMatchObject([{ type: 'game', outcome: null }]);
    expect(found(...lines)).toEqual([]);
  });

  it('takes the worth of a bye with no code from the points', () => {
    const lines = [...PLAYERS, record(4, '0.5', ['-  ', '-  '])];
    expect(read(...lines).table.players[3]?.rounds).toMatchObject([{ bye: 'half' }, { bye: 'zero' }]);
    expect(found(...lines)).toEqual(['bye-inferred 4']);
  });

  it('keeps absences from later rounds apart from the table', () => {
    const tournament = read('XXZ 1', '240 F   4    2', ...PLAYERS, record(4, '0.5', ['', '', '0000 - H']));
    expect(tournament.table.players[3]?.rounds).toEqual([null, null]);
    expect(tournament.comingByes).toEqual([
      { player: '1', round: 3, bye: 'zero' },
      { player: '2', round: 4, bye: 'full' },
      { player: '4', round: 3, bye: 'half' },
    ]);
    expect(lastRoundWithEntry(tournament)).toBe(4);
  });
});

describe('reading settings', () => {
  it.each([[['162  W 3.0    D 1.0']], [['XXS W=3 D=1']], [['BBW  3.0', 'BBD  1.0']]])(
    'reads scoring from %j',
    (lines) => {
      expect(read(...lines, ...PLAYERS).table.scoring).toEqual({ win: 3, draw: 1, loss: 0, pairingBye: 3 });
    },
  );

  it('infers the initial colour past a player who had the bye', () => {
    expect(read(record(1, '', ['U']), record(2, '', ['3 w 1']), record(3, '', ['2 b 0'])).initialColour).toBe('black');
  });

  it.each([
    [['192 FIDE_DUTCH_2026_BAKU']],
    [['250       1.0   1   2    1    2', '250       0.5   3   3    1    2']],
    [['XXA    1  1.0  1.0  0.5', 'XXA    2  1.0  1.0  0.5']],
  ])('reads acceleration from %j', (lines) => {
    expect(read('142 5', ...lines, ...PLAYERS).acceleration).toEqual([
      { players: ['1', '2'], firstRound: 1, lastRound: 2, points: 1 },
      { players: ['1', '2'], firstRound: 3, lastRound: 3, points: 0.5 },
    ]);
  });

  it('says whether the rounds are stated', () => {
    expect(readTrf(file(...PLAYERS))).toMatchObject({
      statesRounds: false,
      tournament: { table: { plannedRounds: 2 } },
    });
    expect(readTrf(file('XXR 7', ...PLAYERS))).toMatchObject({
      statesRounds: true,
      tournament: { table: { plannedRounds: 7 } },
    });
  });

  it.each([
    ['2026/03/04', '2026-03-04'],
    ['04. 03. 2026', '2026-03-04'],
    ['Mar 4, 2026', '2026-03-04'],
    ['24/03/2026', '2026-03-24'],
    ['04/03/2026', '2026'],
    ['10.09.13', undefined],
    ['2026/02/30', '2026'],
  ])('reads the date %s as %s', (text, date) => {
    expect(read(`042 ${text}`, ...PLAYERS).details.startDate).toBe(date);
  });

  it('sees when round dates have day and month swapped', () => {
    const { details } = read(`${'132'.padEnd(91)}26.11.02  26.25.02`, ...PLAYERS);
    expect(details.roundDates).toEqual(['2026-02-11', '2026-02-25']);
  });

  it('counts what it leaves out, once for each kind', () => {
    const lines = [
      '013 North                               1    2',
      '212 PTS,bh/c1,MPvGP',
      'XXS FL=0.5',
      'NOR    1    Anna',
      '299 +  2.0',
    ];
    const { tournament, findings } = readTrf(file(...lines, ...PLAYERS));
    expect(tournament).toMatchObject({ tiebreaks: ['BH-C1'], comingByes: [] });
    expect(findings.map(({ code, params }) => `${code} ${params['count']}`)).toEqual([
      'team-records 1',
      'unsupported-tiebreaks 1',
      'unsupported-scoring 1',
      'national-ratings 1',
      'special-awards 1',
    ]);
  });
});

describe('faults', () => {
  it.each(['1 b 1', '1 w 0', '1 b -', '1 b  ', '0000 - Z'])(
    'names both lines when "2 w 1" is answered by "%s"',
    (cell) => {
      const { tournament, findings } = readTrf(file(record(1, '', ['2 w 1']), record(2, '', [cell])));
      expect(tournament).toBeNull();
      expect(findings).toMatchObject([{ code: 'sides-disagree', line: 1, params: { otherLine: 2 } }]);
    },
  );

  it.each([
    ['no-players 1', ['012 Empty']],
    ['unknown-opponent 1', [record(1, '', ['9 w 1'])]],
    ['unknown-opponent 1', [record(1, '', ['1 w 1'])]],
    ['duplicate-start-number 4', [...PLAYERS, record(2, '', [])]],
    ['unreadable-record 1', [record(1, '', ['2 x 1'])]],
    ['unreadable-record 1', [record(1, '1.0', []).replace('Player', 'Playe')]],
    ['unreadable-record 1', ['XXR nine', ...PLAYERS]],
    ['unknown-player 1', ['XXP 1 9', ...PLAYERS]],
    ['acceleration-overlap 2', ['250       1.0   1   2    1    2', '250       0.5   2   3    1    2', ...PLAYERS]],
    ['too-many-rounds 1', [record(1, '', Array<string>(51).fill('U'))]],
    ['too-many-players 2001', Array.from({ length: 2001 }, (_, index) => record(index + 1, '', []))],
    ['points-differ 4', [...PLAYERS, record(4, '2.0', [])]],
  ])('finds %s', (expected, lines) => {
    expect(found(...lines)).toEqual([expected]);
  });

  it('allows a round robin more rounds', () => {
    expect(read('092 Round Robin', '142 200', ...PLAYERS).table).toMatchObject({
      system: 'round-robin',
      plannedRounds: 200,
    });
  });

  it.each([4, 70])('sees that the last %i characters are missing', (missing) => {
    expect(readTrf(PLAYERS.join('\n').slice(0, -missing)).findings).toMatchObject([
      { code: 'cut-off-record', line: 3 },
    ]);
  });

  it('lists a hundred errors and counts the rest', () => {
    const { findings } = readTrf('001 x\n'.repeat(150));
    expect(findings).toHaveLength(101);
    expect(findings.at(-1)).toMatchObject({ code: 'more-errors', params: { count: 50 } });
  });
});

describe('recognising a file', () => {
  it.each(['012 Club cup\r', '\ufeff### Report\n012 Cup', file(...PLAYERS)])('accepts %j', (head) => {
    expect(looksLikeTrf(head)).toBe(true);
  });

  it.each([
    '',
    '[Event "x"]\n{\n012 Cup\n}',
    '1. 32-28 {\n001 x}',
    ' 5 point match\n\n Game 1',
    '(;FF[4]GM[6]C[\n012 x])',
  ])('refuses %j', (head) => {
    expect(looksLikeTrf(head)).toBe(false);
  });
});
