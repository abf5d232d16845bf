import {
  SeasonList,
  type ClubTable,
  type Created,
  type ImportChoices,
  type ImportReport,
  type Match,
  type Season,
} from '@scorebook/contracts';
import { Subscriptions } from '@scorebook/event-store';
import { sample } from '@scorebook/files/testing';
import { REVISE_LISTS } from '@scorebook/server-ratings';
import { Desk } from '../testing/desk';
import { pgn, sendFile, statuses } from '../testing/imports';
import { useClub } from '../testing/test-club';
import { publicExport, soundVerdictOn } from '../testing/verdicts';

const test = useClub();

/** White's number, Black's, and White's result, which is blank while the game goes on. */
type Game = readonly [number, number, string];

const ROUNDS: Game[][] = [
  [
    [1, 3, '1'],
    [4, 2, '0'],
  ],
  [
    [2, 1, '='],
    [3, 4, '1'],
  ],
  [
    [1, 4, '1'],
    [3, 2, '0'],
  ],
];
const OTHER_SIDE: Record<string, string> = { 1: '0', 0: '1', '=': '=', ' ': ' ' };

function trfOf(name: string, names: string[], rounds: Game[][]) {
  const cell = (player: number, games: Game[]) => {
    const [white, black, result] = games.find((game) => game.includes(player))!;
    return white === player ? `${black} w ${result}` : `${white} b ${OTHER_SIDE[result]}`;
  };
  const line = (each: string, index: number) =>
    `001    ${index + 1}      ${each}`.padEnd(89) + rounds.map((games) => `     ${cell(index + 1, games)}`).join('');
  return [`012 ${name}`, '042 2024/03/05', '052 2024/03/19', 'XXR 3', ...names.map(line)].join('\n');
}

function csvOf(name: string, names: string[], rounds: Game[][]) {
  const RESULTS: Record<string, string> = { 1: '1-0', 0: '0-1', '=': '½-½' };
  const rows = rounds.flatMap((games, round) =>
    games.map(([white, black, result]) =>
      [`2024-03-1${round}`, name, round + 1, names[white - 1], names[black - 1], RESULTS[result]].join(),
    ),
  );
  return ['Date,Event,Round,White,Black,Result', ...rows].join('\n');
}

let events = 0;

async function eventIn(write: typeof trfOf) {
  const name = `Cup ${++events}`;
  const names = ['Ada', 'Bo', 'Cy', 'Di'].map(
    (given) => `${given} Ko${'abcdefghijklmnopqrstuvwxyz'[events % 26]!.repeat(4)}${events > 25 ? 'ssen' : ''}`,
  );
  const ids: string[] = [];
  for (const each of names) ids.push(await test.member(each));
  return {
    name,
    names,
    ids,
    send: (rounds: Game[][], choices?: ImportChoices) =>
      sendFile(test.root, write(name, names, rounds), choices, 'imports?kind=chess'),
    /** The first game of this round, as a game file. */
    sendMoves: (round: number, Result: string) => {
      const [White, Black] = ROUNDS[round - 1]![0]!.map((number) => names[Number(number) - 1]);
      const tags = { Event: name, Date: `2024.03.1${round - 1}`, Round: String(round), White, Black, Result };
      return sendFile(test.root, pgn(tags, '1. e4 e5 2. Nf3'));
    },
    games: async () => {
      const { rows } = await test.root.get<ClubTable>('table');
      return ids
        .map((id) => rows.find(({ player }) => player === id))
        .map((row) => (row ? row.won + row.drawn + row.lost : 0));
    },
    points: async (report: ImportReport) => {
      const { rows } = await (await deskOf(report)).standings();
      return ids.map((id) => rows.find(({ player }) => player === id)?.points);
    },
  };
}

const idOf = ({ tournaments }: ImportReport) => tournaments[0]!.id!;
const deskOf = (report: ImportReport) => Desk.of(test, idOf(report));
const matchOf = (id: string | null) => test.root.get<Match>(`matches/${id}`);
const undo = ({ id }: ImportReport) => test.root.call('POST', `imports/${id}/undo`);
const refusedUndo = ({ id }: ImportReport) => test.root.refusal('POST', `imports/${id}/undo`);
const corrected = (rounds: Game[][]): Game[][] => [
  [
    [1, 3, '0'],
    [4, 2, '0'],
  ],
  ...rounds.slice(1),
];
const SHEET = {
  sheet: { games: [{ entries: ['e4', 'e5'].map((text) => ({ type: 'move', text })), result: { winner: 0 } }] },
};

async function seasonWith(report: ImportReport) {
  const setup = { name: 'Season', rules: { points: [10, 8, 6, 5] }, tournaments: [idOf(report)] };
  return `seasons/${(await test.root.call<Created>('POST', 'seasons', setup)).id}`;
}

describe.each([
  ['TRF file', trfOf],
  ['spreadsheet', csvOf],
])('a tournament from a %s', (_, write) => {
  it('is not changed by the same file again, or by an older one', async () => {
    const event = await eventIn(write);
    const first = await event.send(ROUNDS);
    const position = await test.position();
    for (const rounds of [ROUNDS, ROUNDS.slice(0, 1)])
      expect(await event.send(rounds)).toMatchObject({
        added: 0,
        tournaments: [{ status: 'duplicate', id: idOf(first) }],
      });
    expect(await test.position()).toBe(position);
    expect(await event.points(first)).toEqual([2.5, 2.5, 1, 0]);
  });

  it('takes a later file’s rounds, keeps its moves and sheets, and loses only those rounds in an undo', async () => {
    const event = await eventIn(write);
    const first = await event.send(ROUNDS.slice(0, 2));
    const [withSheet, withMoves] = [
      first.matches[0]!.matchId,
      (await event.sendMoves(2, '1/2-1/2')).matches[0]!.matchId,
    ];
    await test.root.call('PUT', `matches/${withSheet}/sheet`, SHEET);
    const origins = async () => [(await matchOf(withSheet)).origin, (await matchOf(withMoves)).origin];

    const later = await event.send(ROUNDS);
    expect([idOf(later), statuses(later).slice(3)]).toEqual([idOf(first), ['duplicate', 'added', 'added']]);
    expect((await deskOf(later)).cup.status).toBe('finished');
    expect((await deskOf(later)).cup.fixtures.map(({ matchId }) => matchId)).toEqual(
      expect.arrayContaining([withSheet, withMoves]),
    );
    expect(await event.games()).toEqual([3, 3, 3, 3]);

    await undo(later);
    expect(await event.points(first)).toEqual([1.5, 1.5, 1, 0]);
    expect(await event.games()).toEqual([2, 2, 2, 2]);
    expect(await origins()).toEqual(['transcribed', 'imported']);
    expect(await refusedUndo(first)).toBe('409 import-built-on');
    expect(await event.points(await event.send(ROUNDS))).toEqual([2.5, 2.5, 1, 0]);
  });

  it('offers a later file’s other result as a correction, which an undo takes back', async () => {
    const event = await eventIn(write);
    const first = await event.send(ROUNDS.slice(0, 2));
    const later = await event.send(corrected(ROUNDS));
    expect(later).toMatchObject({ undecided: 1, matches: { 0: { status: 'conflict' } } });
    expect(await event.points(later)).toEqual([2.5, 2.5, 1, 0]);
    await undo(later);

    const chosen = await event.send(corrected(ROUNDS), { games: { 0: 'correct' } });
    expect(await event.points(chosen)).toEqual([1.5, 2.5, 2, 0]);
    expect(await refusedUndo(first)).toBe('409 import-built-on');
    await undo(chosen);
    expect(await event.points(first)).toEqual([1.5, 1.5, 1, 0]);
    await undo(first);
    expect(await event.games()).toEqual([0, 0, 0, 0]);
  });

  it('takes over games that came as a game file, whose result stands until it is corrected', async () => {
    const event = await eventIn(write);
    await event.sendMoves(1, '0-1');
    await event.sendMoves(3, '1-0');
    const report = await event.send(ROUNDS);
    expect(statuses(report)).toEqual(['conflict', 'added', 'added', 'added', 'attached', 'added']);
    expect(await event.points(report)).toEqual([1.5, 2.5, 2, 0]);
    expect(await event.games()).toEqual([3, 3, 3, 3]);
    expect((await matchOf(report.matches[4]!.matchId)).origin).toBe('imported');
    await undo(report);
    expect(await event.games()).toEqual([2, 0, 1, 1]);
  });

  it('is not undone while moves are attached to it', async () => {
    const event = await eventIn(write);
    const report = await event.send(ROUNDS);
    const moves = await event.sendMoves(1, '1-0');
    expect(await refusedUndo(report)).toBe('409 import-built-on');
    await undo(moves);
    await undo(report);
    expect(await test.root.refusal('GET', `tournaments/${idOf(report)}`)).toBe('404 tournament-not-found');
  });

  it('keeps its place in a season, and leaves the season with its undo unless a list is published', async () => {
    const event = await eventIn(write);
    const first = await event.send(ROUNDS.slice(0, 1));
    const path = await seasonWith(first);
    const later = await event.send(ROUNDS);
    await test.root.call('POST', `${path}/publications`, {});
    const totals = async () => {
      await test.club.app.get(Subscriptions).catchUp([REVISE_LISTS], 60_000);
      return SeasonList.parse(await test.root.get(`${path}/list`)).rows.map(({ total }) => total);
    };
    expect(await totals()).toEqual([9, 9, 6, 5]);
    await undo(later);
    expect(await totals()).toEqual(write === csvOf ? [9, 9, 5.5, 5.5] : []);

    const other = await (await eventIn(write)).send(ROUNDS);
    const [open, published] = [await seasonWith(other), await seasonWith(other)];
    await test.root.call('POST', `${published}/publications`, {});
    expect(await refusedUndo(other)).toBe('409 import-in-season');
    await test.root.call('PUT', published, { name: 'Season', rules: { points: [10] }, tournaments: [] });
    await test.club.app.get(Subscriptions).catchUp([REVISE_LISTS], 60_000);
    await undo(other);
    expect(await test.root.get<Season>(open)).toMatchObject({ tournamentCount: 0 });
  });

  it('does not bring an erased player back, with the same file or a later one', async () => {
    const event = await eventIn(write);
    const first = await event.send(ROUNDS.slice(0, 2));
    await test.root.call('DELETE', `members/${event.ids[2]}`);
    expect(await event.send(ROUNDS.slice(0, 2))).toMatchObject({ added: 0, id: null });
    expect(idOf(await event.send(ROUNDS))).toBe(idOf(first));
    expect(await event.points(first)).toEqual([2.5, 2.5, 1, 0]);
    expect(await test.dump()).not.toContain(event.names[2]);
  });

  it('is the one that the club ran itself under another name', async () => {
    const event = await eventIn(write);
    const desk = await Desk.start(test, event.ids, { name: 'Tuesday', rounds: 3 });
    await (await desk.nextRound()).finishGames();
    const played = [1, 2].map((round) =>
      desk.round(round).map(({ players, winner }): Game => {
        const [white, black] = players.map((id) => event.ids.indexOf(id!) + 1);
        return [white!, black!, winner === players[0] ? '1' : '0'];
      }),
    );
    expect(await event.send(played)).toMatchObject({ added: 0, tournaments: [{ status: 'duplicate', id: desk.id }] });
    expect(await event.games()).toEqual([2, 2, 2, 2]);
  });
});

describe('a TRF file', () => {
  it('fills in the open boards of an earlier one, which an undo opens again', async () => {
    const event = await eventIn(trfOf);
    const first = await event.send([
      ROUNDS[0]!,
      [
        [2, 1, ' '],
        [3, 4, '1'],
      ],
    ]);
    const later = await event.send(ROUNDS);
    expect(await event.points(later)).toEqual([2.5, 2.5, 1, 0]);
    await undo(later);
    const desk = await deskOf(first);
    await desk.result(desk.open[0]!, { winner: event.ids[0] });
    expect(await event.points(first)).toEqual([2, 1, 1, 0]);
  });

  it('replaces a round that was paired otherwise in the earlier one, and says so', async () => {
    const event = await eventIn(trfOf);
    const first = await event.send([ROUNDS[0]!, ROUNDS[2]!]);
    const later = await event.send(ROUNDS);
    expect(later.tournament!.findings.map(({ code }) => code)).toContain('drops-earlier-games');
    expect([idOf(later), await event.games()]).toEqual([idOf(first), [3, 3, 3, 3]]);
    await undo(later);
    expect([await event.points(first), await event.games()]).toEqual([
      [2, 2, 0, 0],
      [2, 2, 2, 2],
    ]);
  });

  it('brings a round robin up to date, whose later rounds were drawn already', async () => {
    const berger: Game[][] = [
      [
        [1, 4, '1'],
        [2, 3, '='],
      ],
      [
        [4, 3, '0'],
        [1, 2, '1'],
      ],
      [
        [2, 4, '1'],
        [3, 1, '0'],
      ],
    ];
    const event = await eventIn((...file) => `092 Round Robin\n${trfOf(...file)}`);
    const first = await event.send(berger.slice(0, 1));
    const later = await event.send(berger);
    expect((await deskOf(later)).cup).toMatchObject({ id: idOf(first), format: 'round-robin', status: 'finished' });
    expect([await event.points(later), await event.games()]).toEqual([
      [3, 1.5, 1.5, 0],
      [3, 3, 3, 3],
    ]);
  });

  it('dates its games as closely as it shows, and never by the day of import', async () => {
    const dates = async (text: string) => {
      const report = await sendFile(test.root, text);
      const { playedOn } = await matchOf(report.matches[2]!.matchId);
      await undo(report);
      return playedOn;
    };
    const file = sample('trf-date.trf').toString();
    expect(await dates(file)).toBe('2025-10');
    expect(await dates(file.replace(/^0[45]2.*\n/gm, ''))).toBeNull();
    const desk = await deskOf(await sendFile(test.root, file));
    expect(await desk.download('format=trf16')).toMatch(/^042 2025.10.04/m);
  });

  it('may hold a played game that both lost', async () => {
    const { rows } = await (await deskOf(await sendFile(test.root, sample('trf-penalty.trf')))).standings();
    expect(rows.map(({ points }) => points)).toEqual([1, 1, 1, 0]);
  });
});

it('leaves a log that verifies after all later files and undos', async () => {
  await soundVerdictOn(await publicExport(test));
});
