import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  ImportReport as ReportSchema,
  type ClubTable,
  type ImportReport,
  type Match,
  type Replay,
} from '@scorebook/contracts';
import { checkArchive } from '@scorebook/event-store';
import { newLocation, scratchFolder } from '@scorebook/event-store/testing';
import { commitTo } from '@scorebook/ledger';
import { exportClub, restoreClub } from '@scorebook/server';
import { listen } from '../testing/event-stream';
import { matchFile } from '../testing/files';
import { useClub } from '../testing/test-club';

const test = useClub();

const upload = async (file: Buffer) =>
  ReportSchema.parse(await test.root.call<ImportReport>('POST', 'imports?filename=night.mat', file));
const edited = (file: Buffer, edit: (text: string) => string) => Buffer.from(edit(file.toString()));

describe('an import', () => {
  it('matches names to members, makes one event of each game, and adds nothing the second time', async () => {
    const anna = await test.member('Szűcs Anna');
    const file = matchFile('ANNA SZUCS', 'Visitor', '; [EventDate "2024.08.14"]');
    const [added] = (await upload(file)).matches;
    expect(added).toMatchObject({
      status: 'added',
      score: [3, 1],
      people: [{ id: anna }, { name: 'Visitor', member: false }],
    });
    expect(await test.root.get(`matches/${added!.matchId}`)).toMatchObject({
      origin: 'imported',
      playedOn: '2024-08-14',
      result: { winner: anna },
      version: 6,
    });
    expect((await test.root.get<ClubTable>('table')).rows).toMatchObject([{ player: anna, won: 1 }]);

    const position = await test.position();
    const resaved = edited(file, (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`);
    for (const again of [file, resaved])
      expect((await upload(again)).matches).toMatchObject([{ status: 'duplicate', matchId: added!.matchId }]);
    expect(await test.position()).toBe(position);
  });

  it('adds a file once when it is sent twice at the same moment', async () => {
    const reports = await Promise.all([1, 2].map(() => upload(matchFile('Twice', 'Over'))));
    expect(reports.map(({ added }) => added).sort()).toEqual([0, 1]);
  });

  it('is told by its last event alone to a listener who asks for that', async () => {
    const streams = await Promise.all(['', 'imports=last'].map((query) => listen(test.root, query)));
    for (const stream of streams) await stream.next();
    const before = await test.position();
    await upload(matchFile('Heard', 'Once'));
    const after = await test.position();
    const firsts = await Promise.all(streams.map(async ({ next }) => JSON.parse((await next())!.data!).position));
    await Promise.all(streams.map(({ close }) => close()));
    expect([after - before, ...firsts]).toEqual([8, before + 1, after]);
  });

  it('does not guess between namesakes', async () => {
    await Promise.all([test.member('Nagy Péter'), test.member('Péter Nagy')]);
    expect((await upload(matchFile('Nagy Peter', 'Other'))).matches[0]!.people![0].member).toBe(false);
  });

  it('keeps an illegal play, flagged with its line, in the report and the replay', async () => {
    const { matches } = await upload(
      edited(matchFile('Sloppy', 'Lenient'), (text) => text.replace('31: 8/5 6/5', '31: 8/5    ')),
    );
    expect(matches[0]!.games.map(({ legal }) => legal)).toEqual([false, true, true]);
    const replay = await test.root.get<Replay>(`matches/${matches[0]!.matchId}/replay`);
    expect(replay.frames.flatMap(({ findings }) => findings)).toMatchObject([{ code: 'die-not-played', line: 6 }]);
  });

  it('refuses a truncated match, and files that hold none, and writes nothing', async () => {
    const position = await test.position();
    const cut = await upload(edited(matchFile('Cut', 'Short'), (text) => text.slice(0, text.indexOf('8/3') + 2)));
    expect(cut.matches).toMatchObject([{ status: 'refused', problem: expect.stringMatching(/^Line 17: .*truncated/) }]);
    expect(await test.root.refusal('POST', 'imports', Buffer.from([137, 80, 78, 71, 0, 0, 0, 13, 1, 2]))).toBe(
      '422 binary-file',
    );
    expect(await test.root.refusal('POST', 'imports', Buffer.alloc(0))).toBe('422 empty-file');
    expect(await test.root.refusal('POST', 'imports', Buffer.from('Dear club,'))).toBe('422 unrecognised-file');
    expect(await test.root.refusal('POST', 'imports', Buffer.alloc(51 * 1024 * 1024))).toBe('413 file-too-large');
    expect(await test.position()).toBe(position);
  });

  it('streams its progress when asked to', async () => {
    const file = matchFile('Slow', 'Steady');
    const text = await test.root.call<string>('POST', 'imports', file, { accept: 'application/x-ndjson' });
    const lines = text
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect([lines[0], lines.at(-1).report.added]).toEqual([
      { progress: { bytes: file.length, total: file.length, stage: 'reading' } },
      1,
    ]);
  });

  it.each(['mat', 'sgf'])("recognises the club's own %s download, whatever the players are called", async (format) => {
    const { id } = await test.match({ players: [await test.member('Ő "x" : 7]; <b>'), await test.member('../..\\')] });
    const played = await test.root.act(await test.root.play(id, 12), { type: 'concede' });
    const { body, headers } = await test.root.send<string>('GET', `matches/${id}/download?format=${format}`);
    expect(headers.get('content-disposition')).toBe(`attachment; filename="O-x-7-b-${played.playedOn}.${format}"`);
    expect((await upload(Buffer.from(body))).matches).toMatchObject([
      { status: 'duplicate', matchId: id, games: [{ legal: true }] },
    ]);
  });
});

describe('erasing a member', () => {
  it('removes the identity from every table, and leaves the log and the opponent’s result', async () => {
    await upload(matchFile('Zelda Quorn', 'Somebody', '; [Round "3"]'));
    const [zelda, opponent] = [await test.signedIn('player', 'Zelda Quorn'), await test.member('Stays On')];
    await zelda.call('PUT', `members/${zelda.id}/password`, { username: 'quorn', password: 'long enough' });
    const memorial = '; [Event "Quorn memorial"]\n; [Round "4"]';
    const { matches } = await upload(matchFile('Stays On', 'Zelda Quorn', memorial));
    const cup = await test.tournament([zelda.id, opponent]);
    await test.root.call('PUT', `tournaments/${cup.id}/fixtures/r1b1/result`, {
      winner: opponent,
      reason: 'Quorn went home',
    });
    const events = await test.dump(['events']);
    expect(events).not.toMatch(/quorn/i);

    await test.root.call('DELETE', `members/${zelda.id}`);
    expect(await test.dump()).not.toMatch(/quorn/i);
    expect((await test.dump(['events'])).split('\n')).toEqual(expect.arrayContaining(events.split('\n')));
    expect((await test.root.get<Match>(`matches/${matches[0]!.matchId}`)).people.map(({ name }) => name)).toEqual([
      'Stays On',
      null,
    ]);
    expect((await test.root.get<ClubTable>('table')).rows.find(({ player }) => player === opponent)).toMatchObject({
      won: 2,
    });
    expect((await upload(matchFile('Stays On', 'Zelda Quorn', memorial))).added).toBe(0);
    expect(await zelda.refusal('POST', `members/${zelda.id}/link`)).toBe('401 sign-in-needed');
  });
});

describe('a restored club', () => {
  it('carries on with its tables, passwords and matches, on fresh dice', async () => {
    const player = await test.signedIn();
    await player.call('PUT', `members/${player.id}/password`, { username: 'mover', password: 'long enough' });
    const cup = await test.tournament([player.id, await test.member()]);
    const before = await test.root.play(cup.fixtures[0]!.matchId!, 8);
    const read = () =>
      Promise.all(['table', 'tournaments', 'matches?status=finished'].map((path) => test.root.get(path)));
    const [tables, { epoch }] = [await read(), await test.root.get<{ epoch: string }>('health')];

    const [archive, open] = [join(scratchFolder(), 'club.jsonl'), join(scratchFolder(), 'public.jsonl')];
    await test.club.close();
    await exportClub(test.location, archive, 'private');
    await exportClub(test.location, open, 'public');
    const destination = await newLocation();
    await restoreClub(destination, archive);
    await test.open(destination);

    expect(await read()).toEqual(tables);
    expect(await test.root.get('health')).not.toMatchObject({ epoch });
    await test.visitor().signIn('session', { username: 'mover', password: 'long enough' });
    const after = await test.root.get<Match>(`matches/${before.id}`);
    expect(after).toMatchObject({
      position: before.position,
      toAct: before.toAct,
      dice: { commitments: [before.dice!.commitments[0], expect.any(String)], serverSeeds: null },
    });
    const { dice } = await test.root.act(await test.root.play(before.id, 4), { type: 'concede' });
    // The backup left out the seed that was in use.
    expect(dice!.serverSeeds![0]).toBe('');
    expect(commitTo(dice!.serverSeeds![1]!)).toBe(after.dice!.commitments[1]);

    expect((await checkArchive(open)).private).toBe(false);
    for (const secret of ['Szűcs', 'argon2', 'mover']) {
      expect([readFileSync(archive, 'utf8').includes(secret), readFileSync(open, 'utf8').includes(secret)]).toEqual([
        true,
        false,
      ]);
    }
  });
});
