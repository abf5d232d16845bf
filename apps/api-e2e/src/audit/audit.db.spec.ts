import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  AuditPage,
  MatchAudit,
  type ClubTable,
  type LoggedEvent,
  type Match,
  type MatchDice,
  type Replay,
  type RollCounts,
} from '@scorebook/contracts';
import { scratchFolder } from '@scorebook/event-store/testing';
import { deriveDice } from '@scorebook/ledger';
import { Desk } from '../testing/desk';
import { useClub, type Client } from '../testing/test-club';
import { publicExport, soundVerdictOn } from '../testing/verdicts';

const test = useClub();
const FOOLS_MATE = 'f3 e5 g4 Qh4#';

const trail = async (query: string, as: Client = test.visitor()) => AuditPage.parse(await as.get(`audit?${query}`));
const types = async (query: string, as?: Client) => (await trail(query, as)).items.map(({ type }) => type);
const audit = async (id: string, query = '', as: Client = test.root) =>
  MatchAudit.parse(await as.get(`matches/${id}/audit?${query}`));
const rule = (id: string, ruling: object) =>
  test.root.call<Match>('POST', `matches/${id}/rulings`, { reason: 'Looked into', ...ruling });
const refusal = (id: string, ruling: object, as: Client = test.root) =>
  as.refusal('POST', `matches/${id}/rulings`, { reason: 'Looked into', ...ruling });

async function playChess(id: string, moves: string): Promise<Match> {
  let match = await test.root.get<Match>(`matches/${id}`);
  while (match.phase !== 'play') match = await test.root.act(match, { type: 'ready' });
  for (const move of moves.split(' ')) match = await test.root.act(match, { type: 'move', move });
  return match;
}

async function chess(moves: string, request: object = {}): Promise<Match> {
  return playChess((await test.match({ kind: 'chess', ...request })).id, moves);
}

async function tally(player: string) {
  const row = (await test.root.get<ClubTable>('table')).rows.find((each) => each.player === player);
  return [row?.won ?? 0, row?.drawn ?? 0, row?.lost ?? 0];
}

describe('a match’s events', () => {
  it('tell who acted for whom, and give each move its clocks and lag credit', async () => {
    const { id, players } = await chess('e4', { clock: { type: 'increment', seconds: 600, increment: 30 } });
    const { version } = await test.root.get<Match>(`matches/${id}`);
    const action = { type: 'move', move: 'e5' };
    await test.root.call('POST', `matches/${id}/actions`, { player: players[1], version, action, thinkMs: 0 });
    const [move, press] = (await audit(id)).items.slice(-2);
    const stored = await test.visitor().get<LoggedEvent>(`audit/${press!.position}`);
    const { remainingMs, lagCreditMs } = stored.event.data as { remainingMs: number[]; lagCreditMs: number };
    expect(lagCreditMs).toBeGreaterThan(0);
    expect(move).toMatchObject({
      type: 'chess.moved',
      by: 'admin-token',
      onBehalfOf: { id: players[1] },
      params: { move: 'e5' },
      place: { game: 1, step: 2 },
      clocksMs: remainingMs,
      lagCreditMs,
      reported: false,
    });
  });

  it('point at the replay’s frames, and give routine ones for the chosen game alone', async () => {
    const { id } = await test.match({ kind: 'chess', length: 2 });
    await playChess(id, `${FOOLS_MATE} e4 e5`);
    for (const game of [1, 2]) {
      const { frames } = await test.root.get<Replay>(`matches/${id}/replay?game=${game}`);
      const moves = (await audit(id, `game=${game}`)).items.filter(({ type }) => type === 'chess.moved');
      expect(moves.map(({ params }) => params.move)).toEqual(game === 1 ? FOOLS_MATE.split(' ') : ['e4', 'e5']);
      for (const { place, params } of moves) expect(frames[place!.step!]!.step!.params.move).toBe(params.move);
    }
  });

  it('call a score sheet’s moves reported, and have no place for those of one that was replaced', async () => {
    const { matchId } = (await Desk.start(test, 2, { rounds: 1 })).open[0]!;
    const sheetOf = (moves: string) => ({
      games: [{ entries: moves.split(' ').map((text) => ({ type: 'move', text })) }],
    });
    await test.root.call('PUT', `matches/${matchId}/sheet`, { sheet: sheetOf(FOOLS_MATE) });
    await test.root.call('PUT', `matches/${matchId}/sheet`, { sheet: sheetOf('f4 e6 g4 Qh4#'), reason: 'Misread' });
    const moves = (await audit(matchId!)).items.filter(({ type }) => type === 'chess.moved');
    expect(moves.map(({ reported, place }) => [reported, place?.step])).toEqual(
      [undefined, undefined, undefined, undefined, 1, 2, 3, 4].map((step) => [true, step]),
    );
  });
});

describe('a ruling', () => {
  it('upholds, reverses, draws and annuls a friendly, and each change can be undone', async () => {
    const { id, players } = await chess(FOOLS_MATE);
    const [white] = players;
    expect((await rule(id, { type: 'uphold' })).verdict).toMatchObject({ type: 'upheld', reason: 'Looked into' });
    expect(await tally(white)).toEqual([0, 0, 1]);
    expect((await rule(id, { type: 'award', winner: white })).verdict).toBeNull();
    expect(await tally(white)).toEqual([1, 0, 0]);
    await rule(id, { type: 'draw' });
    expect(await tally(white)).toEqual([0, 1, 0]);
    expect(await rule(id, { type: 'annul' })).toMatchObject({ ruling: null, verdict: { type: 'annulled' } });
    expect(await tally(white)).toEqual([0, 0, 0]);
    for (const expected of [
      [0, 1, 0],
      [1, 0, 0],
      [0, 0, 1],
    ]) {
      await rule(id, { type: 'undo' });
      expect(await tally(white)).toEqual(expected);
    }
    expect(await refusal(id, { type: 'undo' })).toBe('409 no-ruling-to-undo');
    const { items } = await trail(`player=${white}&author=admin-token`, test.root);
    expect(items.filter(({ reason }) => reason === 'Looked into')).toHaveLength(7);
  });

  it('ends a match in play, and its undoing lets play go on under a fresh seed', async () => {
    const { id } = await test.match();
    const { players } = await test.root.play(id, 6);
    expect((await audit(id)).rulings.map(({ type }) => type)).toEqual(['award', 'award', 'annul']);
    expect((await rule(id, { type: 'award', winner: players[0] })).dice!.serverSeeds).toHaveLength(1);
    await rule(id, { type: 'undo' });
    const secret = await test.root.get<MatchDice>(`matches/${id}/dice`);
    expect(secret.seeds.map(({ seed }) => seed)).toEqual([null, null]);
    await test.root.play(id, 6);
    await rule(id, { type: 'annul' });
    const { seeds, rolls } = await test.root.get<MatchDice>(`matches/${id}/dice`);
    expect(new Set(rolls.map(({ seed }) => seed))).toEqual(new Set([0, 1]));
    for (const { n, seed, dice } of rolls)
      expect(deriveDice({ server: seeds[seed]!.seed!, players: ['', ''] }, n)).toEqual(dice);
  });

  it('goes through the fixture in a tournament, so that the standings follow', async () => {
    const desk = await Desk.start(test, 2, { rounds: 1 });
    const { id, players } = await playChess(desk.open[0]!.matchId!, FOOLS_MATE);
    const points = async () => {
      const { rows } = await desk.standings();
      return players.map((player) => rows.find((row) => row.player === player)!.points);
    };
    await rule(id, { type: 'uphold' });
    expect(await points()).toEqual([0, 1]);
    await rule(id, { type: 'draw' });
    expect(await points()).toEqual([0.5, 0.5]);
    await rule(id, { type: 'annul' });
    expect(await points()).toEqual([0, 0]);
    await rule(id, { type: 'undo', reason: 'Too harsh' });
    expect(await points()).toEqual([0.5, 0.5]);
    expect((await audit(id)).items.map(({ reason }) => reason)).toContain('Too harsh');
  });

  it('is refused on one’s own match, without a reason, and where it makes no sense', async () => {
    const arbiter = await test.signedIn('arbiter');
    const own = await test.match({ players: [arbiter.id, await test.member()] });
    expect(await refusal(own.id, { type: 'annul' }, arbiter)).toBe('403 ruling-on-own-match');
    expect((await audit(own.id, '', arbiter)).rulings).toEqual([]);
    expect(await refusal(own.id, { type: 'award', winner: arbiter.id })).toBe('409 ruling-before-play');
    expect(await refusal(own.id, { type: 'uphold' })).toBe('409 no-result-to-uphold');

    const { id, players, version } = await chess(FOOLS_MATE);
    expect((await audit(id, '', test.visitor())).rulings).toEqual([]);
    expect(await refusal(id, { type: 'draw', reason: ' ' })).toBe('400 invalid-request');
    expect(await refusal(id, { type: 'award', winner: arbiter.id })).toBe('422 winner-not-in-fixture');
    expect(await refusal(id, { type: 'award', winner: players[1] })).toBe('409 ruling-changes-nothing');
    await rule(id, { type: 'draw', version });
    expect(await refusal(id, { type: 'annul', version })).toBe('409 ruling-overtaken');
  });

  it('leaves a log that verifies', async () => {
    const log = await publicExport(test);
    expect(log).toContain('match.result-upheld');
    expect((await soundVerdictOn(log)).ok).toBe(true);
  });
});

describe('the trail', () => {
  it('is filtered by board, player and author, and paged without gaps', async () => {
    const desk = await Desk.start(test, 4, { rounds: 2 });
    const arbiter = await test.signedIn('arbiter');
    const [board] = desk.open;
    await arbiter.call('PUT', desk.path(`fixtures/${board!.id}/result`), { winner: null });
    await desk.entry(desk.players[0]!, { rating: 1850, table: 3 });
    const of = `tournament=${desk.id}`;

    expect(await types(`${of}&fixture=${board!.id}`)).toEqual([
      'tournament.result-recorded',
      'tournament.fixture-opened',
    ]);
    expect(await types(`${of}&author=${arbiter.id}`)).toEqual(['tournament.result-recorded']);
    expect((await trail(`${of}&player=${desk.players[0]}`)).items[0]!.params).toMatchObject({ rating: 1850, table: 3 });
    const { items } = await trail(of);
    const first = await trail(`${of}&limit=2`);
    expect([...first.items, ...(await trail(`${of}&after=${first.next}`)).items]).toEqual(items);
    expect(await test.root.refusal('GET', 'audit?fixture=r1b1')).toBe('400 invalid-request');
  });

  it('keeps drafts for arbiters, and a member’s sign-in events for that member and admins', async () => {
    const [arbiter, player] = [await test.signedIn('arbiter'), await test.signedIn()];
    const desk = await (await Desk.start(test, 4, { rounds: 2 })).finishGames();
    await desk.draft('POST', {});
    const seenBy = (query: string, type: string) =>
      Promise.all(
        [test.visitor(), player, arbiter, test.root].map(async (as) => (await types(query, as)).includes(type)),
      );
    expect(await seenBy(`tournament=${desk.id}`, 'tournament.round-drafted')).toEqual([false, false, true, true]);
    expect(await seenBy(`player=${player.id}`, 'member.link-issued')).toEqual([false, true, false, true]);
    const [draft] = (await trail(`tournament=${desk.id}`, arbiter)).items;
    expect(await player.refusal('GET', `audit/${draft!.position}`)).toBe('404 event-not-found');
  });

  it('gives a junior’s full name to arbiters alone, and no name or reason after an erasure', async () => {
    const junior = await test.member('Lili Fekete');
    await test.root.call('PATCH', `members/${junior}`, { details: { born: `${new Date().getFullYear() - 10}-01-01` } });
    const { id } = await chess(FOOLS_MATE, { players: [junior, await test.member()] });
    await rule(id, { type: 'uphold', reason: 'Lili Fekete complained' });
    const shown = async (as: Client) => JSON.stringify([await trail(`player=${junior}`, as), await audit(id, '', as)]);
    expect(await shown(test.root)).toContain('Lili Fekete');
    expect(await shown(test.visitor())).toContain('Lili F.');
    expect(await shown(test.visitor())).not.toMatch(/Fekete|complained/);
    await test.root.call('DELETE', `members/${junior}`);
    expect(await shown(test.root)).not.toMatch(/Lili|complained/);
  });
});

describe('the dice', () => {
  const counted = (rolls: RollCounts['server']) =>
    rolls.flatMap(({ dice, count }) => Array<string>(count).fill(dice.join('-')));

  it('are counted for each player without opening rolls, and reported ones apart', async () => {
    const { id, players } = await test.root.play((await test.match()).id, 20);
    const { rolls } = await test.root.get<MatchDice>(`matches/${id}/dice`);
    const own = rolls.filter(({ seat }) => seat === 1).map(({ dice }) => dice.toSorted().reverse().join('-'));
    const file =
      ' 1 point match\n\n Game 1\n Ann : 0                               Bob : 0\n  1) 31: 8/5 6/5                       42: 8/4 6/4\n';
    await test.root.call('POST', 'imports?filename=table.mat', Buffer.from(file));
    const counts = await test.visitor().get<RollCounts>(`dice?player=${players[1]}`);
    expect([counted(counts.server), counted(counts.reported)]).toEqual([own.sort(), []]);
    expect(counted((await test.visitor().get<RollCounts>('dice')).reported)).toEqual(['4-2']);
  });

  it('are derived again by the script in the manual, from a downloaded record', async () => {
    let match = await test.match();
    for (const seed of ['0a1b', 'c2d3']) match = await test.root.act(match, { type: 'ready', seed: seed.repeat(8) });
    const { id, players } = await test.root.play(match.id, 10);
    await rule(id, { type: 'annul' });
    await rule(id, { type: 'undo' });
    await test.root.play(id, 10);
    await rule(id, { type: 'award', winner: players[0] });

    const manual = readFileSync(join(__dirname, '../../../../docs/audit.md'), 'utf8');
    const [, script = ''] = /```js\n([^]*?)\n```/.exec(manual) ?? [];
    const folder = scratchFolder();
    writeFileSync(join(folder, 'dice.mjs'), script);
    const run = (record: string) =>
      spawnSync(process.execPath, ['dice.mjs'], { cwd: folder, input: record, encoding: 'utf8' }).stdout;
    const record = await (await fetch(`${test.url}/api/matches/${id}/record`)).text();
    const { rolls } = await test.root.get<MatchDice>(`matches/${id}/dice`);
    const expected = rolls.map(({ n, dice }) => `${n} ${dice.join()} ok\n`).join('');
    expect(run(record)).toBe(expected);
    expect(run(record.replace(/"dice":\[\d/, '"dice":[7'))).toBe(expected.replace('ok', 'WRONG'));
    expect(run(record.replace(/"commitment":"\w/, '"commitment":"-'))).toMatch(/^0 \d,\d WRONG/);
  });
});
