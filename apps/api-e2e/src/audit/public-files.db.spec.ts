import { Notary } from '@scorebook/event-store';
import { hashText } from '@scorebook/ledger';
import { MOST_DOWNLOADS } from '@scorebook/server-kernel';
import { bodiesIn, fileOf, linesIn } from '@scorebook/verify/forger';
import { until } from '../analysis/bench';
import { Desk } from '../testing/desk';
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
