import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Action, Match, MatchBoard, MatchDice } from '@scorebook/contracts';
import { owesLink } from '@scorebook/dice';
import { Device } from '@scorebook/dice/testing';
import { newLocation, scratchFolder } from '@scorebook/event-store/testing';
import { otherSeat, SEATS, type Seat } from '@scorebook/games-core';
import { deriveDice, hashText, SigningKey } from '@scorebook/ledger';
import { restoreClub } from '@scorebook/server';
import { bodiesIn, signedAnew, type Body } from '@scorebook/verify/forger';
import { TestClub, useClub, type Client } from '../testing/test-club';
import { publicExport, soundVerdictOn, verdictOn } from '../testing/verdicts';

const test = useClub();
const [OPERATOR, VICTIM] = SEATS;
const secret = () => randomBytes(32).toString('hex');
let players: Client[];

beforeAll(async () => {
  players = [await test.signedIn('admin'), await test.signedIn()];
  // The club makes its key when it first signs.
  await test.root.get('checkpoint');
});

/** Two players at a match. A seat without a device plays as a program that sends only a seed. */
class Sitting {
  match!: Match;
  clients = players;
  readonly devices: (Device | null)[];

  constructor(chained: readonly Seat[]) {
    this.devices = SEATS.map((seat) => (chained.includes(seat) ? new Device(seat, secret) : null));
  }

  static async open(chained: readonly Seat[], terms: object = {}) {
    const sitting = new Sitting(chained);
    sitting.match = await test.match({ players: players.map(({ id }) => id), length: 25, ...terms });
    // Those with a chain come last, since a program's answer waits for the opening roll.
    for (const seat of SEATS.toSorted((a, b) => Number(chained.includes(a)) - Number(chained.includes(b))))
      await sitting.act(seat, { type: 'ready', seed: secret(), ...sitting.devices[seat]?.commit('ready') });
    return sitting.settle();
  }

  get links() {
    return this.match.dice!.links!;
  }

  get toAct() {
    return this.match.players.indexOf(this.match.toAct!) as Seat;
  }

  async act(seat: Seat, action: Action) {
    this.match = await this.clients[seat]!.act(this.match, action);
    return this;
  }

  async read() {
    this.match = await this.clients[0]!.get(`matches/${this.match.id}`);
    return this;
  }

  /** Every device gives the link that is awaited. */
  async settle() {
    for (const device of this.devices)
      if (device && this.links.wait && owesLink(this.links, device.seat))
        await this.act(device.seat, device.link(this.match));
    return this;
  }

  ask() {
    return this.act(this.toAct, this.devices[this.toAct]?.roll(this.match) ?? { type: 'roll' });
  }

  /** Plays on until this seat, or either, has to roll. */
  async untilRoll(seat?: Seat) {
    while (this.match.actions[0]!.type !== 'roll' || (seat !== undefined && seat !== this.toAct))
      await (
        await (this.match.actions[0]!.type === 'roll' ? this.ask() : this.act(this.toAct, this.match.actions[0]!))
      ).settle();
    return this;
  }

  async record() {
    await this.act(0, { type: 'concede' });
    return test.root.get<string>(`matches/${this.match.id}/record`);
  }
}

describe('an operator who plays, with the database, the signing key and their own secrets', () => {
  /** Each way in which the operator can stand in for the victim's next link. */
  async function predictions({ match, links, devices }: Sitting, key: string) {
    const [row] = await test.club.database.query<{ seeds: string[] }>(
      'SELECT seeds FROM dice_seeds WHERE match_id = $1',
      [match.id],
    );
    const [server, theirs, own] = [row!.seeds.at(-1)!, links.chains[VICTIM], links.chains[OPERATOR]];
    const ownLink = own ? devices[OPERATOR]!.chains.get(own.commitment)![own.used + 1]! : '';
    const guesses = theirs ? ['', theirs.last, hashText(theirs.last), theirs.commitment, ownLink, hashText(key)] : [''];
    const seeds = { server, players: match.dice!.playerSeeds as [string, string] };
    return guesses.map((guess) =>
      deriveDice({ ...seeds, links: [ownLink, links.held[VICTIM]?.link ?? guess] }, links.next).join('-'),
    );
  }

  /** How often each way was right, asked at the cube decision before each of so many rolls. */
  async function hits(sitting: Sitting, rolls: number, before?: () => Promise<unknown>) {
    const [stored] = await test.club.database.query<{ secret: string }>('SELECT secret FROM signing_key');
    const counts: number[] = [];
    for (let roll = 0; roll < rolls; roll++) {
      await sitting.untilRoll();
      await before?.();
      const predicted = await predictions(sitting, stored!.secret);
      const { rolled } = (await (await sitting.ask()).settle()).links;
      predicted.forEach((dice, way) => (counts[way] = (counts[way] ?? 0) + Number(dice === rolled)));
    }
    return counts;
  }

  it('foresees every roll of a match on seeds alone', async () => {
    expect(await hits(await Sitting.open([]), 20)).toEqual([20]);
  });

  it('does no better than chance once the opponent has a chain, and finds no coming link in the database', async () => {
    const sitting = await Sitting.open(SEATS, { clock: { type: 'delay' } });
    const counts = await hits(sitting, 144);
    expect(counts).toHaveLength(6);
    // Chance gives 4. Fair dice give 20 or more to one of six guessers less than once in ten million runs.
    expect(Math.max(...counts)).toBeLessThan(20);

    const { commitment, used } = sitting.links.chains[VICTIM]!;
    const [chain, dump] = [sitting.devices[VICTIM]!.chains.get(commitment)!, await test.dump()];
    expect(dump).toContain(chain[used]);
    expect(chain.slice(used + 1).filter((link) => dump.includes(link))).toEqual([]);

    const { tally, notProven } = await soundVerdictOn(await sitting.record());
    expect(tally.guardedRolls).toBe(sitting.links.next);
    expect(tally.draws).toBe(sitting.links.next);
    expect(notProven.map(({ code }) => code)).not.toContain('seed-unseen');
  });

  it('foresees a roll whose link came ahead, which the record labels', async () => {
    const sitting = await Sitting.open(SEATS);
    const ahead = () => sitting.act(VICTIM, sitting.devices[VICTIM]!.link(sitting.match));
    expect((await hits(sitting, 3, ahead))[0]).toBe(3);
    expect((await soundVerdictOn(await sitting.record())).tally.aheadRolls).toBe(3);
  });
});

it('gives a program that sends only a seed its roll in the answer, with the opponent’s link in it', async () => {
  const sitting = await Sitting.open([VICTIM]);
  await sitting.untilRoll(OPERATOR);
  const { next } = sitting.links;
  const answer = players[OPERATOR]!.act(sitting.match, { type: 'roll' });
  while (!sitting.links.wait) await sitting.read();
  await sitting.settle();
  expect((await answer).dice!.links).toMatchObject({ wait: null, next: next + 1, latest: { without: [] } });
});

it('gives no engine lines to a player who stops the clocks by keeping a link back', async () => {
  const sitting = await (await Sitting.open(SEATS, { clock: { type: 'delay' } })).untilRoll(VICTIM);
  expect((await sitting.ask()).links.wait).not.toBeNull();
  expect(await players[OPERATOR]!.get('engine-lines?kind=draughts&position=W:W31:B20')).toMatchObject({
    cause: 'timed-game',
    match: sitting.match.id,
  });
  await sitting.record();
});

describe('a correctly signed record', () => {
  let bodies: Body[];
  let key: SigningKey;
  let sitting: Sitting;
  const faultIn = async (forged: Body[]) => (await verdictOn(signedAnew(key, forged).record)).fault;
  const lastOf = (type: string) => bodies.findLastIndex((body) => body.type === type);
  const changed = (at: number, data: object) =>
    bodies.with(at, { ...bodies[at]!, data: { ...bodies[at]!.data, ...data } });

  beforeAll(async () => {
    sitting = await (await Sitting.open(SEATS, { clock: { type: 'increment', seconds: 3600 } })).untilRoll(VICTIM);
    // The operator keeps their link back, and the victim goes on without it.
    await (await sitting.ask()).act(VICTIM, { type: 'roll' });
    await (await (await sitting.untilRoll()).ask()).settle();
    bodies = bodiesIn(await sitting.record());
    const [stored] = await test.club.database.query<{ secret: string }>('SELECT secret FROM signing_key');
    key = new SigningKey(stored!.secret);
  });

  it('shows a withheld link with its place, and the roll waited for it', async () => {
    const mixed = bodies.findIndex(({ data }) => String(data.without) === String(OPERATOR));
    const asked = bodies.findLastIndex(({ type }, at) => type === 'match.dice-asked' && at < mixed);
    const rolled = bodies.findIndex(({ type }, at) => type === 'backgammon.rolled' && at > mixed);
    expect(Date.parse(bodies[mixed]!.at) - Date.parse(bodies[asked]!.at)).toBeGreaterThan(2900);

    const { missingLinks, notProven } = await soundVerdictOn(signedAnew(key, bodies).record);
    const roll = Number(bodies[rolled]!.data.n) + 1;
    expect(missingLinks).toMatchObject([{ line: rolled + 2, position: rolled + 1, roll, players: [players[0]!.id] }]);
    expect(notProven.find(({ code }) => code === 'link-missing')?.params).toEqual({
      count: 1,
      places: `${rolled + 1}`,
    });
    const { rolls } = await test.visitor().get<MatchDice>(`matches/${sitting.match.id}/dice`);
    expect(rolls.filter(({ made }) => made?.without.length).map(({ n }) => n + 1)).toEqual([roll]);
  });

  it('is borne out by the script in the manual', () => {
    const [, script = ''] = /```js\n(.*?)```/s.exec(readFileSync('docs/audit.md', 'utf8')) ?? [];
    const input = signedAnew(key, bodies).record;
    const { stdout } = spawnSync(process.execPath, ['--input-type=module', '-e', script], { input, encoding: 'utf8' });
    expect(stdout.match(/ ok$/gm)).toHaveLength(sitting.links.next);
  });

  it('fails where it hides that a link was withheld', async () => {
    const at = bodies.findIndex(({ data }) => String(data.without) === String(OPERATOR));
    expect(await faultIn(changed(at, { without: [] }))).toMatchObject({ position: at + 1, type: 'match.dice-mixed' });
  });

  it('fails where a link that came is left out of its roll', async () => {
    const at = lastOf('match.dice-mixed');
    expect(await faultIn(changed(at, { without: [VICTIM] }))).toMatchObject({
      code: 'link-withheld',
      position: at + 1,
    });
  });

  it.each(['match.dice-linked', 'match.dice-asked'])('fails at a false link in %s', async (type) => {
    expect(await faultIn(changed(lastOf(type), { link: secret() }))).toMatchObject({
      code: 'against-rules',
      params: { reason: { code: 'false-link' } },
      position: lastOf(type) + 1,
    });
  });

  it('fails where a roll was never asked for, so that no link is in it', async () => {
    const [from, to] = [lastOf('match.dice-asked'), lastOf('backgammon.rolled')];
    expect(await faultIn(bodies.toSpliced(from, to - from))).toMatchObject({ position: from + 1 });
  });

  it('fails where a link that came ahead is passed off as one that came in time', async () => {
    const early = await (await Sitting.open(SEATS)).untilRoll();
    const other = otherSeat(early.toAct);
    const honest = bodiesIn(await (await early.act(other, early.devices[other]!.link(early.match))).record());
    const at = honest.findIndex(({ data }) => data.ahead === true);
    const forged = honest.with(at, { ...honest[at]!, data: { ...honest[at]!.data, ahead: false } });
    expect(await faultIn(forged)).toMatchObject({ position: at + 1 });
  });
});

describe('a roll that is awaited', () => {
  it('goes on after an undone ruling, with fresh links from both', async () => {
    const sitting = await (await (await Sitting.open(SEATS, { clock: { type: 'delay' } })).untilRoll()).ask();
    const { id } = sitting.match;
    const used = sitting.links.chains.map((chain) => chain!.used);
    const roller = sitting.toAct;
    for (const type of ['annul', 'undo'])
      await test.root.call('POST', `matches/${id}/rulings`, { type, reason: 'A test' });
    await (await sitting.read()).settle();
    expect(sitting.links.latest!.parts.map((part) => part!.index)).toEqual(used.map((count) => count + 1));
    expect(sitting.links.wait).toBeNull();
    expect(sitting.match.steps.findLast(({ params }) => 'dice' in params)!.seat).toBe(roller);
    await soundVerdictOn(await sitting.record());
  });

  it('shows to a visitor, and the whole club verifies meanwhile', async () => {
    const sitting = await (await (await Sitting.open(SEATS)).untilRoll()).ask();
    const board = await test.visitor().get<MatchBoard>(`matches/${sitting.match.id}/board`);
    expect(board.match.dice!.links!.wait).toEqual(sitting.links.wait);
    expect((await soundVerdictOn(await publicExport(test))).missingLinks).toHaveLength(1);
  });
});

it('goes on after a restore, on new chains, since the links that were lost with it are known', async () => {
  const sitting = await (await Sitting.open(SEATS)).untilRoll();
  const path = join(scratchFolder(), 'backup');
  writeFileSync(path, await test.root.get<string>('club/archive'));
  await (await sitting.ask()).settle();

  const location = await newLocation();
  await restoreClub(location, path);
  const restored = await new TestClub().open(location);
  try {
    sitting.clients = await Promise.all(
      players.map(async ({ id }) =>
        restored.visitor().signIn('session/link', {
          token: (await restored.root.call<{ token: string }>('POST', `members/${id}/link`)).token,
        }),
      ),
    );
    await sitting.read();
    for (const seat of SEATS) {
      expect(sitting.devices[seat]!.needsNewChain(sitting.match)).toBe(true);
      await sitting.act(seat, sitting.devices[seat]!.commit());
    }
    await (await (await sitting.ask()).settle()).act(0, { type: 'concede' });
    const { tally } = await soundVerdictOn(await restored.root.get(`matches/${sitting.match.id}/record`));
    expect(tally).toMatchObject({ draws: 1, unlinkedRolls: 0, renewedChains: 2, renewedSeeds: 1 });
  } finally {
    await restored.club.close();
  }
}, 120_000);
