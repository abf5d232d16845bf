import type { AuditPage } from '@scorebook/contracts';
import { Notary } from '@scorebook/event-store';
import { drawLot, hashText, SigningKey } from '@scorebook/ledger';
import { MOST_DOWNLOADS } from '@scorebook/server-kernel';
import { bodiesIn, fileOf, linesIn, signedAnew, type Body } from '@scorebook/verify/forger';
import { until } from '../analysis/bench';
import { Desk } from '../testing/desk';
import { sendFile } from '../testing/imports';
import { useClub } from '../testing/test-club';
import { publicExport, soundVerdictOn, verdictOn } from '../testing/verdicts';

const test = useClub();
const draftsIn = (file: string) =>
  bodiesIn(file).flatMap(({ type, data }) => (type === 'tournament.round-drafted' ? data : []));
const recordOf = ({ id }: Desk) => test.visitor().get<string>(`tournaments/${id}/record`);

afterEach(() => jest.restoreAllMocks());

describe('drafts of pairings', () => {
  let desk: Desk;

  it('are in a record and an export only as they were published, and both verify at every step', async () => {
    desk = await Desk.draft(test, 4, { rounds: 3 });
    const [a, b, c, d] = desk.players;
    const byHand = {
      pairs: [
        [a, b],
        [c, d],
      ],
      bye: null,
    };
    async function expectDrafts(expected: object[]) {
      for (const file of [await recordOf(desk), await publicExport(test)]) {
        expect(draftsIn(file)).toMatchObject(expected);
        await soundVerdictOn(file);
      }
    }
    for (const [method, body] of [['POST', {}], ['DELETE'], ['POST', {}], ['PUT', byHand]] as const) {
      await desk.draft(method, body);
      await expectDrafts([]);
    }
    await (await desk.publish('As agreed')).finishGames();
    await expectDrafts([byHand]);
    await desk.draft('POST', {});
    await expectDrafts([byHand]);
    await desk.draft('DELETE');
    await expectDrafts([byHand]);
    const { notProven } = await soundVerdictOn(await recordOf(desk));
    expect(notProven.find(({ code }) => code === 'drafts-withheld')?.params).toEqual({ count: 3 });
    expect(draftsIn(await test.root.get('club/archive'))).toHaveLength(4);
  });

  it('are no cover for anyone but the club to take another event out', async () => {
    const lines = linesIn(await recordOf(desk));
    const { withheld } = JSON.parse(lines.find((line) => line.includes('"withheld"'))!);
    const hide = (line: string) => {
      if (!line.includes('tournament.result-recorded')) return line;
      const { position, hash, event } = JSON.parse(line);
      return JSON.stringify({ position, hash, stream: event.stream, withheld });
    };
    const exported = fileOf(
      linesIn(await publicExport(test))
        .slice(0, -1)
        .map(hide),
    );
    for (const file of [fileOf(lines.map(hide)), exported + JSON.stringify({ end: hashText(exported) })])
      expect(await verdictOn(file)).toMatchObject({ fault: { code: 'bad-signature' } });
  });
});

describe('pairings and lots', () => {
  const filesOf = async (desk: Desk) => [
    await recordOf(desk),
    await publicExport(test),
    await test.root.get<string>('club/archive'),
  ];
  const remarksOn = async (file: string, { id }: Desk) =>
    (await soundVerdictOn(file)).pairings.filter(({ tournament }) => tournament.id === id);
  const resigned = (bodies: Body[]) => signedAnew(new SigningKey('ab'.repeat(32)), bodies);
  async function eventsOf({ id }: Desk) {
    const bodies = bodiesIn(await test.root.get<string>('club/archive'));
    return bodies.filter(({ stream }) => stream === `tournament:${id}`);
  }

  let redrawn: Desk;

  it('show a discarded draw in every file and in the trail, and drawing again gives the same', async () => {
    const desk = (redrawn = await Desk.draft(test, 8, { draw: 'lot' }));
    const first = await desk.draft('POST', {});
    await desk.draft('DELETE');
    const players = desk.players.toReversed();
    await test.root.call('PUT', `tournaments/${desk.id}`, {
      name: 'Event',
      kind: 'chess',
      format: 'swiss',
      draw: 'lot',
      players,
    });
    expect((await desk.draft('POST', {})).pairs).toEqual(first.pairs);
    expect(await remarksOn(await recordOf(desk), desk)).toMatchObject([{ code: 'draw-discarded' }]);
    await desk.publish();
    for (const file of await filesOf(desk)) {
      const remarks = await remarksOn(file, desk);
      expect(remarks).toMatchObject([{ code: 'draw-discarded' }, { code: 'drawn-alike' }]);
      expect(linesIn(file)[remarks[0]!.line - 1]).toContain('tournament.draft-discarded');
    }
    const { items } = await test.visitor().get<AuditPage>(`audit?tournament=${desk.id}`);
    expect(items.filter(({ type }) => /drawn|discarded/.test(type))).toMatchObject([
      { type: 'tournament.drawn', params: { again: 'true' } },
      { type: 'tournament.draft-discarded', params: { drawn: 'true' } },
      { type: 'tournament.drawn', params: { again: 'false' } },
    ]);
  });

  it('fail where a lot is drawn again with another seed, although the log is signed', async () => {
    const bodies = await eventsOf(redrawn);
    const at = bodies.findLastIndex(({ type }) => type === 'tournament.drawn');
    const order = drawLot('luckier', redrawn.players.toSorted());
    const luckier = { ...bodies[at]!, data: { ...bodies[at]!.data, seed: 'luckier', lot: 'luckier', order } };
    for (const file of Object.values(resigned([...bodies.slice(0, at), luckier])))
      expect(await verdictOn(file)).toMatchObject({ fault: { code: 'lot-redrawn', position: at + 1 } });
    const unseen = resigned([bodies[0]!, luckier]).record;
    expect(await verdictOn(unseen)).toMatchObject({ fault: { code: 'lot-not-committed', position: 2 } });
  });

  it('fail where two opponents are swapped in a draft and in its round, although the log is signed', async () => {
    const [[, b], [, d]] = redrawn.round().map(({ players }) => players) as [string[], string[]];
    const bodies = await eventsOf(redrawn);
    const at = bodies.findIndex(({ type }) => type === 'tournament.round-published');
    const swapped = bodies.slice(0, at + 1).map((body): Body => {
      const json = JSON.stringify(body).replace(new RegExp(`${b}|${d}`, 'g'), (id) => (id === b ? d! : b!));
      return body.type.startsWith('tournament.round-') ? JSON.parse(json) : body;
    });
    for (const file of Object.values(resigned(swapped)))
      expect(await verdictOn(file)).toMatchObject({
        fault: { code: 'wrong-pairing', position: at + 1, params: { round: 1, board: 1 } },
      });
  });

  it('list each board that was set by hand with its own author, although the earlier drafts are withheld', async () => {
    const [desk, colleague] = [await Desk.draft(test, 6), await test.signedIn('arbiter')];
    const [[a, b], [c, d], third] = (await desk.draft('POST', {})).pairs as [string[], string[], string[]];
    await colleague.call('PUT', desk.path('draft'), { pairs: [[b, a], [c, d], third], bye: null });
    await desk.draft('PUT', { pairs: [[b, a], [d, c], third], bye: null });
    await desk.publish('Agreed');
    const admin = (await eventsOf(desk))[0]!.actor;
    for (const file of await filesOf(desk))
      expect(await remarksOn(file, desk)).toMatchObject([
        { code: 'board-by-hand', round: 1, board: 1, players: [b, a], by: colleague.id },
        { code: 'board-by-hand', round: 1, board: 2, players: [d, c], by: admin },
      ]);
  });

  it('tell the rounds that came from a file from those that were paired here afterwards', async () => {
    const games = {
      'Ada Lind': ['3 w 1', '2 b 1'],
      'Bo Ek': ['4 b 1', '1 w 0'],
      'Cy Roos': ['1 b 0', '4 w 1'],
      'Di Holm': ['2 w 0', '3 b 0'],
    };
    const rows = Object.entries(games).map(
      ([name, cells], index) =>
        `001    ${index + 1}      ${name}`.padEnd(89) + cells.map((cell) => `     ${cell}`).join(''),
    );
    const file = ['012 Elsewhere', '042 2024/03/05', 'XXR 3', ...rows].join('\n');
    const desk = await Desk.of(
      test,
      (await sendFile(test.root, file, undefined, 'imports?kind=chess')).tournaments[0]!.id!,
    );
    await desk.publish();
    const { pairings, tally } = await soundVerdictOn(await recordOf(desk));
    expect(pairings).toMatchObject([{ code: 'from-file', round: 1, lastRound: 2 }]);
    expect(tally).toMatchObject({ pairedRounds: 1, pairedInFiles: 1 });
  });
});

describe('downloads', () => {
  /** Holds every record back until `release`. */
  function holdRecords() {
    let release = () => {};
    const released = new Promise<void>((resolve) => (release = resolve));
    const made = jest.spyOn(Notary.prototype, 'record').mockImplementation(() => released.then(() => Buffer.from('x')));
    return { made, release };
  }

  it('are made one at a time while play goes on, and past the limit are refused at once', async () => {
    const [desk, match] = [await Desk.start(test, 4), await test.match({ kind: 'chess', length: undefined })];
    const { made, release } = holdRecords();
    const asked = Array.from({ length: MOST_DOWNLOADS + 1 }, () => test.visitor().send('GET', desk.path('record')));
    const refused = await Promise.race(asked);
    expect([refused.status, refused.body.code, refused.headers.get('retry-after')]).toEqual([
      429,
      'too-many-downloads',
      '60',
    ]);
    await until(() => made.mock.calls.length > 0);
    expect((await test.root.play(match.id, 2)).version).toBeGreaterThan(match.version);
    expect(made).toHaveBeenCalledTimes(1);
    release();
    expect((await Promise.all(asked)).filter(({ status }) => status === 200)).toHaveLength(MOST_DOWNLOADS);
  });

  it('pass the turn on after a refusal, and after visitors who have hung up', async () => {
    const desk = await Desk.start(test, 4);
    expect(await test.visitor().refusal('GET', 'tournaments/none/record')).toBe('404 tournament-not-found');
    const [{ made, release }, hangUp] = [holdRecords(), new AbortController()];
    const gone = [1, 2, 3].map(() => fetch(`${test.url}/api/${desk.path('record')}`, hangUp).catch(() => {}));
    await until(() => made.mock.calls.length > 0);
    hangUp.abort();
    await Promise.all([...gone, test.position()]);
    release();
    expect(await recordOf(desk)).toBe('x');
  });
});
