import { readTrf } from '../read';

const player = (number: number, game: string) =>
  `001 ${String(number).padStart(4)}      Player ${number}`.padEnd(91) + game.padStart(8);
const team = (number: number, ...squad: number[]) =>
  `310 ${String(number).padStart(3)} Team ${number}`.padEnd(72) +
  squad.map((each) => String(each).padStart(5)).join('');

const GAMES = ['3 w 1', '4 b =', '1 b 0', '2 w =', '7 w 1', '8 b 1', '5 b 0', '6 w 0'];
const TEAMS = [team(1, 1, 2), team(2, 3, 4), team(3, 5, 6), team(4, 7, 8)];
const read = (records: string[], games = GAMES) =>
  readTrf(['012 Cup', '352 WB', ...games.map((game, index) => player(index + 1, game)), ...records].join('\n'));

it('makes matches of the games, with the white team first', () => {
  expect(read(TEAMS).tournament?.teams?.matches).toMatchObject([
    {
      teams: ['1', '2'],
      boards: [
        { players: ['1', '3'], outcomes: ['win', 'loss'] },
        { players: ['2', '4'], firstIsWhite: false },
      ],
    },
    { teams: ['3', '4'] },
  ]);
});

it('reads old records that only name each player’s club as an individual event', () => {
  const clubs = ['013 North'.padEnd(36) + '   1    2    5    7', '013 South'.padEnd(36) + '   3    4    6    8'];
  const { tournament } = readTrf(
    ['012 Open', ...GAMES.map((game, index) => player(index + 1, game)), ...clubs].join('\n'),
  );
  expect(tournament).not.toHaveProperty('teams');
});

it.each([
  ['duplicate-team', 14, TEAMS.with(3, team(3, 7, 8))],
  ['player-in-two-teams', 14, TEAMS.with(3, team(4, 7, 8, 1))],
  ['player-without-team', 10, TEAMS.with(3, team(4, 7))],
  ['team-mates-meet', 3, [team(1, 1, 3), team(2, 2, 4), ...TEAMS.slice(2)]],
  ['team-meets-two', 7, [team(1, 1, 5), team(2, 3, 4), team(3, 2, 6), team(4, 7, 8)]],
  ['too-many-boards', 3, [team(1, 1, 2, 5, 6), team(2, 3, 4, 7, 8)]],
  ['line-up-differs', 15, [...TEAMS, '300   1   1   2    1    5']],
  ['forfeited-match-played', 15, [...TEAMS, '330 +-   1   1   2']],
  ['unknown-team', 15, [...TEAMS, '330 +-   1   1   9']],
])('refuses a file with %s, at line %i', (code, line, records) => {
  const { tournament, findings } = read(records);
  expect(tournament).toBeNull();
  expect(findings).toContainEqual(expect.objectContaining({ code, line }));
});
