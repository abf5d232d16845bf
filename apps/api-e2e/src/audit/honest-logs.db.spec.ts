import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Action, Match, Receipt, Tournament } from '@scorebook/contracts';
import { OFFERED_FORMATS } from '@scorebook/formats';
import { newLocation, scratchFolder } from '@scorebook/event-store/testing';
import { fillDemo, restoreClub } from '@scorebook/server';
import { readReceipt } from '@scorebook/verify';
import fc from 'fast-check';
import { Desk } from '../testing/desk';
import { TestClub, useClub } from '../testing/test-club';
import { publicExport, soundVerdictOn } from '../testing/verdicts';

const FORMATS = OFFERED_FORMATS.map(({ id }) => id);

const test = useClub();

type Pick = <Item>(items: readonly Item[]) => Item;

function picker(seed: number): Pick {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 997 });
  let drawn = 0;
  return (items) => items[numbers[drawn++ % numbers.length]! % items.length]!;
}

const recordOf = (path: string, club = test) => club.visitor().get<string>(`${path}/record`);
const codesOf = (statements: readonly { code: string }[]) => statements.map(({ code }) => code);

/** Offers, claims and resignations come up as often as moves. A refused one changes nothing. */
async function playAtRandom(id: string, pick: Pick, steps: number) {
  let match = await test.root.get<Match>(`matches/${id}`);
  for (let step = 0; step < steps && match.status === 'playing'; step++) {
    const types = [...new Set(match.actions.map(({ type }) => type))].filter((type) => type !== 'concede');
    const type = pick([types[0], types[0], types[0], types[0], pick(types)]);
    const listed = match.actions.filter((action) => action.type === type);
    const action: Action = type === 'ready' ? { type, seed: `seed${step}` } : pick(listed);
    const request = { player: match.toAct, version: match.version, action, thinkMs: pick([0, 5, undefined]) };
    match = await test.root.call<Match>('POST', `matches/${id}/actions`, request);
  }
  return match;
}

it.each([
  { kind: 'chess', length: 3, clock: { type: 'increment', seconds: 600, increment: 2 } },
  { kind: 'chess', variant: 'chess960', length: 4, clock: { type: 'days', days: 2 } },
  { kind: 'draughts', variant: 'english', length: 4, options: { ballot: true } },
  { kind: 'backgammon', length: 5, clock: { type: 'delay' } },
  { kind: 'backgammon', length: 0, options: { beavers: true, jacoby: true, automaticDoubles: 1 } },
])('passes random play of %j, unfinished and finished', async (request) => {
  const { id } = await test.match(request);
  await playAtRandom(id, picker(1), 6);
  const early = await soundVerdictOn(await recordOf(`matches/${id}`));
  expect(early.tally.draws).toBe(0);

  let match = await playAtRandom(id, picker(2), 60);
  if (!match.result) match = await test.root.act(match, { type: 'concede' });
  const verdict = await soundVerdictOn(await recordOf(`matches/${id}`));
  expect(verdict.match).toMatchObject({ result: match.result, score: match.score });
  expect(verdict.tally).toMatchObject({ unrevealedDraws: 0, playedResults: 1 });
  expect(verdict.tally.draws).toBeGreaterThanOrEqual(early.tally.unrevealedDraws);
});

/** Whatever an arbiter might do next. Much of it is refused, as it would be in a hall. */
async function meddle(desk: Desk, pick: Pick) {
  const seated = desk.cup.fixtures.filter(({ matchId }) => matchId);
  if (seated.length === 0) return;
  const fixture = pick(pick([desk.open, desk.open, seated].filter((list) => list.length > 0)));
  const [path, reason, dependents] = [`fixtures/${fixture.id}`, 'A slip', pick(['keep', 'void'])];
  const send = (method: string, rest: string, body: object) => () => test.root.send(method, desk.path(rest), body);
  const result = (body: object) =>
    send('PUT', `${path}/result`, { winner: pick([...fixture.players, null]), reason, dependents, ...body });
  await pick<() => Promise<unknown>>([
    ...Array.from({ length: 5 }, () => result({})),
    result({ reversed: true }),
    result({ forfeit: true }),
    send('POST', `${path}/result/undo`, { reason, dependents }),
    send('POST', `${path}/result/undo`, { reason, dependents }),
    send('PATCH', path, { adjourned: true }),
    send('PATCH', `entries/${pick(desk.players)}`, { status: pick(['withdrawn', 'active', 'active']), reason }),
    send('POST', `rounds/${desk.cup.published}/void`, { reason }),
    () => playAtRandom(fixture.matchId!, pick, 5).catch(() => {}),
  ])();
  await test.root.send('POST', desk.path('rounds'), {});
  desk.cup = await test.root.get<Tournament>(`tournaments/${desk.id}`);
}

it.each(FORMATS)('passes a %s with corrections, undos and withdrawals, and gives its standings', async (format) => {
  const index = FORMATS.indexOf(format);
  const pick = picker(index);
  const game =
    index % 2 === 0 ? { kind: 'chess', clock: { type: 'days', days: 1 } } : { kind: 'backgammon', length: 3 };
  const desk = await Desk.start(test, 6, { format, draw: 'lot', ...game });
  for (let step = 0; step < 30; step++) await meddle(desk, pick);

  const { tournaments } = await soundVerdictOn(await recordOf(`tournaments/${desk.id}`));
  const { rows } = await desk.standings();
  expect(tournaments[0]!.standings).toMatchObject(
    rows.map(({ player, name, rank, points }) => ({ player, label: name, rank, points })),
  );
});

it('keeps a pending draft out of the record, whose receipt still fits', async () => {
  const desk = await (await Desk.start(test, 6)).finishGames();
  const before = await recordOf(`tournaments/${desk.id}`);
  await desk.draft('POST', {});
  const record = await recordOf(`tournaments/${desk.id}`);
  // The last line has the proofs, which change when anything else is recorded meanwhile.
  expect(record.trim().split('\n').slice(0, -1)).toEqual(before.trim().split('\n').slice(0, -1));
  const receipt = readReceipt((await test.root.get<Receipt>(`checkpoint?stream=tournament:${desk.id}`)).fingerprint);
  const { proven } = await soundVerdictOn(record, { receipt: receipt.ok ? receipt.value : undefined });
  expect(codesOf(proven)).toContain('only-grew');
  await desk.publish();
  expect(await recordOf(`tournaments/${desk.id}`)).toContain('"round":2');
});

it('stays sound after a merge and an erasure, which take the name off the labels', async () => {
  const [erased, twin, member] = [await test.member('Vera Forgotten'), await test.member(), await test.member()];
  const match = await test.root.act(await test.root.play((await test.match({ players: [erased, twin] })).id, 8), {
    type: 'concede',
  });
  const earlier = await recordOf(`matches/${match.id}`);
  expect(earlier).toContain('Vera Forgotten');
  const receipt = readReceipt(JSON.stringify(await test.root.get(`checkpoint?stream=match:${match.id}`)));
  await test.root.call('POST', `members/${member}/merge`, { duplicate: twin });
  await test.root.call('DELETE', `members/${erased}`);

  for (const file of [await recordOf(`matches/${match.id}`), await test.root.get<string>('club/archive')]) {
    expect(file).not.toContain('Forgotten');
    const { proven } = await soundVerdictOn(file, { receipt: receipt.ok ? receipt.value : undefined });
    expect(codesOf(proven)).toEqual(expect.arrayContaining(['club-signed', 'only-grew', 'dice-derived']));
  }
});

it('derives the rolls after a restore, counts those before it, and shows no seed until the end', async () => {
  const { id } = await test.root.play((await test.match({ clock: { type: 'delay' } })).id, 8);
  const [row] = await test.club.database.query<{ seeds: string[] }>(`SELECT * FROM dice_seeds WHERE match_id = $1`, [
    id,
  ]);
  const unfinished = await recordOf(`matches/${id}`);
  expect(unfinished + (await publicExport(test))).not.toContain(row!.seeds[0]);
  expect(codesOf((await soundVerdictOn(unfinished)).notProven)).toContain('seed-unrevealed');

  const [backup, location] = [join(scratchFolder(), 'backup.jsonl'), await newLocation()];
  writeFileSync(backup, await test.root.get<string>('club/archive'));
  await restoreClub(location, backup);
  const restored = await new TestClub().open(location);
  try {
    await restored.root.act(await restored.root.play(id, 8), { type: 'concede' });
    const [before, after] = [
      await soundVerdictOn(unfinished),
      await soundVerdictOn(await recordOf(`matches/${id}`, restored)),
    ];
    expect(after).toMatchObject({ key: before.key, tally: { renewedSeeds: 1, unrevealedDraws: 0 } });
    expect(after.tally.lostDraws).toBe(before.tally.unrevealedDraws);
    expect(after.tally.draws).toBeGreaterThan(0);
  } finally {
    await restored.club.close();
  }
});

it('calls an imported game reported, and takes its flagged illegal move for no damage', async () => {
  const pgn =
    '[White "A"]\n[Black "B"]\n[Result "0-1"]\n\n1. d4 d5 2. Ke3 Nf6 0-1\n\n[White "C"]\n[Black "D"]\n\n1. e4 -- 2. d4 *';
  await test.root.call('POST', 'imports?filename=a.pgn', Buffer.from(pgn));
  const { tally, notProven } = await soundVerdictOn(await publicExport(test));
  expect(tally).toMatchObject({ reportedGames: 2, flaggedGames: 1 });
  expect(codesOf(notProven)).toEqual(expect.arrayContaining(['reported-games', 'flagged-games']));
});

it('passes the whole demo club', async () => {
  const before = (await soundVerdictOn(await publicExport(test))).tally;
  await fillDemo(test.club);
  const { tally } = await soundVerdictOn(await publicExport(test));
  for (const count of ['moves', 'draws', 'reportedGames', 'tournamentResults'] as const)
    expect(tally[count]).toBeGreaterThan(before[count]);
});
