import { getPriority } from 'node:os';
import type { Match } from '@scorebook/contracts';
import { reviewSettingsFrom } from '@scorebook/server-analysis';
import { Desk } from '../testing/desk';
import { matchFile } from '../testing/files';
import { isRunning, standIn, until, useBench } from './bench';

const { test: club, ask, chessGame, imported, queue, review, reviewed, worker } = useBench();

const HANG = 'wait';
const uciThat = (onGo: string) =>
  `while read line; do case $line in uci) printf 'id name Odd 1\\nuciok\\n';; isready) echo readyok;; go*) ${onGo};; esac; done`;
const expireLeases = () => club.club.database.query(`UPDATE reviews SET leased_until = now()`);
const refusalOf = (id: string, client = club.root) => client.refusal('POST', `matches/${id}/review`);

async function overruledGame() {
  const desk = await Desk.start(club, 2, { format: 'knockout' });
  const { id } = await club.root.play(desk.open[0]!.matchId!, 5);
  const overrule = () => desk.result({ id: 'r1b1' }, { winner: desk.players[0], reason: 'Wrong board' });
  await overrule();
  return { id, overrule, undo: () => desk.do('POST', 'fixtures/r1b1/result/undo', {}) };
}

async function hungOn(id: string, environment = {}) {
  const engine = standIn(uciThat(HANG));
  const analyst = await worker({ SCOREBOOK_STOCKFISH: engine.path, ...environment });
  await ask(id);
  const taking = analyst.take(id);
  await until(() => engine.pids().length > 0);
  return { analyst, taking, pids: engine.pids() };
}

describe('a request', () => {
  it('needs a worker with the engine, and a match that is over', async () => {
    const id = await chessGame();
    expect(await review(id)).toMatchObject({ status: 'no-engine', program: { command: 'stockfish' } });
    expect(await refusalOf(id)).toBe('422 no-engine');
    await worker();
    expect(await review(id)).toEqual({ status: 'not-requested' });

    const playing = await club.root.play((await club.match({ kind: 'draughts' })).id, 4);
    expect([await review(playing.id), await refusalOf(playing.id)]).toEqual([
      { status: 'in-play' },
      '409 review-in-play',
    ]);
    await club.root.act(playing, { type: 'concede' });
    expect(await review(playing.id)).toEqual({ status: 'not-requested' });
    const { fixtures } = (await (await Desk.start(club, 2)).finishGames()).cup;
    expect(await refusalOf(fixtures[0]!.matchId!)).toBe('422 nothing-to-review');
    expect(await refusalOf('nothing')).toBe('404 match-not-found');
  });

  it('is one event beside the match, however often it is made', async () => {
    const id = await chessGame();
    await worker();
    const [position, { version }] = [await club.position(), await club.root.get<Match>(`matches/${id}`)];
    expect(await Promise.all([ask(id), ask(id)])).toEqual(Array(2).fill({ status: 'queued', ahead: 0 }));
    await reviewed(id);
    expect((await ask(id)).status).toBe('done');
    expect(await club.position()).toBe(position + 1);
    expect(await club.root.get(`matches/${id}`)).toMatchObject({ version });
  });

  it('waits its turn, and a member may have five waiting', async () => {
    await worker();
    const ids = await Promise.all(Array.from({ length: 6 }, () => chessGame()));
    for (const [ahead, id] of ids.slice(1).entries()) expect(await ask(id)).toEqual({ status: 'queued', ahead });
    expect(await refusalOf(ids[0]!)).toBe('429 too-many-reviews');
    expect((await (await club.signedIn()).send('POST', `matches/${ids[0]}/review`)).status).toBe(202);
  });
});

describe('a match that is reopened', () => {
  it('hides its review, which is stale once there are more moves', async () => {
    const { id, overrule, undo } = await overruledGame();
    const first = await reviewed(id);
    await undo();
    expect([await review(id), await refusalOf(id)]).toEqual([{ status: 'in-play' }, '409 review-in-play']);
    await overrule();
    expect(await review(id)).toEqual(first);

    await undo();
    await club.root.play(id, 2);
    await overrule();
    expect(await review(id)).toEqual({ status: 'stale' });
    expect((await reviewed(id)).evaluations).toHaveLength(first.evaluations.length + 2);
  });

  it('stops the engine that is at work on it', async () => {
    const { id, overrule, undo } = await overruledGame();
    const { taking, pids } = await hungOn(id);
    await undo();
    await taking;
    await until(() => !pids.some(isRunning));
    await overrule();
    expect(await review(id)).toEqual({ status: 'not-requested' });
  });

  it('is not given to an engine if it was waiting', async () => {
    const { id, undo } = await overruledGame();
    const engine = standIn(HANG);
    const analyst = await worker({ SCOREBOOK_STOCKFISH: engine.path });
    await ask(id);
    await undo();
    await analyst.take(id);
    expect([engine.pids(), await queue().find(id)]).toEqual([[], undefined]);
  });
});

describe('a faulty engine', () => {
  beforeEach(() => jest.spyOn(console, 'error').mockImplementation(() => {}));
  afterEach(() => jest.restoreAllMocks());

  it.each([
    ['exits at once', 'exit 0', 'crashed', ''],
    ['is killed in a search', uciThat('kill -9 $$'), 'crashed', ''],
    ['hangs', uciThat(HANG), 'timed-out', '20'],
    ['babbles without end', 'exec yes blah', 'garbled', ''],
    ['gives no score', uciThat('echo bestmove e2e4'), 'garbled', ''],
    ['advises an illegal move', uciThat(`printf 'info score cp 1\\nbestmove a1h8\\n'`), 'garbled', ''],
  ])('that %s fails its job, and leaves no process', async (_, script, fault, seconds) => {
    const engine = standIn(script);
    const analyst = await worker({ SCOREBOOK_STOCKFISH: engine.path, SCOREBOOK_REVIEW_SECONDS: seconds });
    const id = await chessGame();
    await ask(id);
    expect(await analyst.take()).toBe(true);
    expect(await review(id)).toEqual({ status: 'failed', fault });
    expect(engine.pids()).toHaveLength(2);
    await until(() => !engine.pids().some(isRunning));
  });

  it('holds up neither the next job nor another try', async () => {
    const analyst = await worker({ SCOREBOOK_STOCKFISH: standIn('exit 1').path });
    const [chess, backgammon] = [await chessGame(), await imported(matchFile('Anna', 'Bea'))];
    await ask(chess);
    await ask(backgammon);
    expect(await Promise.all([analyst.take(), analyst.take(), analyst.take()])).toEqual([true, true, false]);
    expect([(await review(chess)).status, (await review(backgammon)).status]).toEqual(['failed', 'done']);
    expect((await reviewed(chess)).engine.name).toBe('Stockfish');
  });
});

describe('several workers', () => {
  it('give a job to one of them, and only to one that has the engine', async () => {
    const id = await chessGame();
    const [unable, ...able] = [await worker({ SCOREBOOK_STOCKFISH: 'not-installed' }), await worker(), await worker()];
    await ask(id);
    expect(await unable.take(id)).toBe(false);
    expect((await Promise.all(able.map((analyst) => analyst.take(id)))).sort()).toEqual([false, true]);
  });

  it('take over when a lease runs out, and the stalled owner then changes nothing', async () => {
    const [id, other] = [await chessGame(), await worker()];
    await ask(id);
    const stalled = (await queue().claim(['chess'], id))!;
    expect(await other.take(id)).toBe(false);
    await expireLeases();
    expect(await other.take(id)).toBe(true);
    expect([await queue().renew(stalled, 5), await queue().finish(stalled, { fault: 'crashed' })]).toEqual([
      false,
      false,
    ]);
    await queue().drop(stalled);
    expect((await review(id)).status).toBe('done');
  });

  it('give up a job that three of them did not survive', async () => {
    const [id, analyst] = [await chessGame(), await worker()];
    await ask(id);
    for (let deaths = 0; deaths < 3; deaths++) await queue().claim(['chess'], id).then(expireLeases);
    await analyst.take(id);
    expect(await review(id)).toEqual({ status: 'failed', fault: 'interrupted' });
  });

  it('run an engine at low priority, and hand its job back when they stop', async () => {
    const id = await chessGame();
    const { analyst, pids } = await hungOn(id, { SCOREBOOK_REVIEW_NICENESS: '3' });
    expect(getPriority(pids[0])).toBe(Math.min(getPriority() + 3, 19));
    expect(await review(id)).toEqual({ status: 'running', progress: 0 });
    await analyst.onModuleDestroy();
    await until(() => !pids.some(isRunning));
    expect((await review(id)).status).toBe('no-engine');
    expect(await (await worker()).take()).toBe(true);
  });
});

test('a setting that is out of range is named', () => {
  expect(() => reviewSettingsFrom({ SCOREBOOK_GNUBG_DEPTH: '9' })).toThrow(/SCOREBOOK_GNUBG_DEPTH .* from 0 to 4/);
});
