import { pairRound, writeTrf } from '@scorebook/competition';
import * as domain from '@scorebook/domain';
import type { EntryStatus } from '@scorebook/formats-core';
import type { Result } from '@scorebook/games-core';
import fc from 'fast-check';
import { replayTrf, trfOf, trfSetup } from '@scorebook/tournament-files';
import { sourceOf } from './read-source';

const stamp = { stream: 'tournament:t', version: 1, at: '', actor: 'a' };
const NOBODY = new Set<string>();
const noted = { note: 'reason' };

/** A tournament with no matches behind it. */
class Event {
  state: domain.TournamentState = null as never;
  late = 0;

  static start(size: number, request: Partial<domain.TournamentRequest>) {
    const players = Array.from({ length: size }, (_, index) => `p${index + 1}`);
    const ratings = Object.fromEntries(players.map((player, index) => [player, 2000 - 10 * index]));
    const event = new Event();
    event.take(domain.setUpTournament(null, { kind: 'chess', format: 'swiss', players, ratings, ...request }));
    return event.nextRound();
  }

  get decision() {
    // Two clubs would draw different lots, and then could not be compared.
    return Object.assign(new domain.TournamentDecision(this.state, ''), { lot: () => ({ lot: 'seed', nextLot: '' }) });
  }

  take(decision: Result<domain.TournamentEvent[]>) {
    if (decision.ok)
      this.state = decision.value.reduce((state, event) => domain.tournament.evolve(state, event, stamp), this.state);
    return this;
  }

  nextRound() {
    const { decision } = this;
    if (!domain.traitsOf(this.state).paired) return this.take(domain.releaseRound(decision));
    const round = domain.roundToDraft(this.state, false);
    if (!round.ok) return this;
    const outcome = pairRound(domain.pairingRequest(domain.makeDraw(decision).state, round.value));
    if (!('pairing' in outcome) || outcome.pairing.pairs.length === 0)
      return this.take(domain.finishEarly(this.decision, noted));
    return this.take(
      domain.publishDraft(decision.record(domain.draftEvent(round.value, outcome.pairing, false)), noted, NOBODY),
    );
  }

  /** Sorted, as are the players of each, so that the order does not depend on boards or colours. */
  games(status: string) {
    return this.state.fixtures
      .filter((fixture) => fixture.status === status && fixture.match)
      .map((fixture) => ({ fixture, players: (fixture.seated as string[]).toSorted() }))
      .sort((a, b) => a.fixture.round - b.fixture.round || String(a.players).localeCompare(String(b.players)));
  }

  result({ fixture, players }: ReturnType<Event['games']>[number], roll: number) {
    const seated = domain.seatedFixture(this.state, fixture.id);
    if (!seated.ok) return this;
    const winner = players[roll % 3] ?? null;
    const type = roll % 7 > 0 ? 'played' : winner ? 'forfeit' : 'double-forfeit';
    const points = (player: string) => (winner === null ? 2 : player === winner ? 3 + (roll % 2) : 1 - (roll % 2));
    const [first, second] = seated.value.seated;
    const turned = roll % 11 === 0 && fixture.section === 'main' && first !== players[0];
    const reported = {
      ...({ type, winner, source: 'table', note: null, ownResult: false } as const),
      score: type === 'played' ? ([points(first), points(second)] as const) : null,
      ...(type === 'played' && roll % 13 === 0 && { unrated: true }),
      reversed: fixture.section === 'main' && roll % 11 === 0 ? turned : fixture.results.at(-1)?.reversed,
    };
    return this.take(domain.recordResult(this.decision, seated.value, reported, { policy: 'keep', begun: NOBODY }));
  }

  status(player: string, status: EntryStatus, forfeit = true) {
    return this.take(domain.changeEntry(this.decision, player, { status, forfeit, ...noted }));
  }

  finishRound(roll = 1) {
    this.games('open').forEach((game, index) => this.result(game, roll + 5 * index));
    return this;
  }

  step([kind, roll]: readonly [number, number]) {
    const { players, published } = this.state;
    const player = players[roll % players.length]!;
    const [open, done] = [this.games('open'), this.games('done')];
    const game = open[roll % open.length];
    if (kind < 2) return this.status(player, 'withdrawn', roll % 2 === 0);
    if (kind < 3) return this.status(player, 'disqualified');
    if (kind < 5)
      return this.status(players.find((each) => this.state.entries[each]!.status !== 'active') ?? player, 'active');
    if (kind < 7)
      return this.take(domain.enterLate(this.decision, { player: `late${++this.late}`, rating: 1900 + roll }, NOBODY));
    if (kind < 10)
      return this.take(
        domain.setBye(this.state, player, published + 1 + (roll % 2), (['half', 'zero', 'full'] as const)[roll % 3]!),
      );
    if (kind < 12 && done.length > 0) return this.result(done[roll % done.length]!, roll + 1);
    if (kind < 13 && game)
      return this.take(domain.changeFixture(this.state, game.fixture as never, { adjourned: true }));
    if (kind < 14 && roll < 25) return this.finishRound(roll).take(domain.finishEarly(this.decision, noted));
    if (kind < 17 && game) return this.result(game, roll);
    return kind < 19 ? this.finishRound(roll) : this.finishRound(roll).nextRound();
  }

  file(edition: 'trf16' | 'trf2026' = 'trf2026', forRating = true) {
    const places = new Map(domain.standingsOf(this.state).map(({ player, rank }) => [player, rank]));
    const players = this.state.players.map((id) => ({ id, name: id, rank: places.get(id) }));
    return writeTrf({ ...trfOf(this.state, { forRating }), details: {}, players }, edition);
  }

  /** All that players and the arbiter would see of it. */
  get seen() {
    const { kind, variant, format, status, published, players, entries, rules } = this.state;
    return {
      ...{ kind, variant, format, status, published, players, rounds: rules.rounds },
      statuses: players.map((player) => entries[player]!.status),
      standings: domain.standingsOf(this.state),
      table: domain.crosstableOf(this.state),
      rated: domain
        .crosstableOf(this.state, { forRating: true })
        .players.map(({ rounds }) => rounds.map((entry) => entry && { ...entry, score: null })),
      open: this.games('open').map(({ fixture, players }) => [players, fixture.adjourned !== null]),
    };
  }
}

function imported(file: string, answers: Record<string, string> = {}) {
  const { source, findings } = sourceOf(file, new Map(Object.entries(answers)));
  const idOf = (number: string | number) => source!.trf.players.find(({ id }) => id === String(number))!.name;
  const setup = trfSetup(source!, idOf);
  if (!setup.ok) throw new Error(setup.refusal.code);
  const copy = new Event().take({ ok: true, value: [{ type: 'tournament.created', data: setup.value }] });
  return {
    copy: copy.take({ ok: true, value: replayTrf(copy.decision, source!, idOf) }),
    findings,
    open: source!.open,
  };
}

const withoutNotes = (file: string) => file.replace(/^### Scorebook .*\r\n/gm, '');

const steps = (most: number) => fc.array(fc.tuple(fc.nat(26), fc.nat(99)), { maxLength: most, size: 'max' });
const anyRules = fc.record({
  tieRule: fc.constantFrom('shared', 'play-off', 'lot'),
  drawRule: fc.constantFrom('replay', 'higher-seed'),
  corrections: fc.constantFrom('immediate', 'fide'),
  tiebreaks: fc.constantFrom(['PD'], ['PD', 'SB', 'DE'], ['KS', 'ARO', 'PD', 'BPG']),
  kind: fc.constantFrom('chess', 'draughts'),
  lateByes: fc.nat(2),
  byeLimit: fc.nat(2),
});

it.each<Partial<domain.TournamentRequest>>([
  { rounds: 4 },
  { rounds: 5, accelerated: true, forbidden: [['p1', 'p3']] },
  { rounds: 3, scoring: { win: 3, draw: 1, loss: 0, pairingBye: 1 } },
  { format: 'lives', lives: 2 },
  { format: 'round-robin' },
  { format: 'round-robin', cycles: 2 },
  { format: 'round-robin', league: true },
])('a tournament with %j comes back from its TRF file the same, and goes on the same', (format) => {
  const editions = fc.constantFrom('trf16', 'trf2026');
  fc.assert(
    fc.property(
      fc.integer({ min: 3, max: 9 }),
      anyRules,
      steps(18),
      editions,
      steps(10),
      (size, rules, before, edition, after) => {
        const home = Event.start(size, { ...rules, ...format });
        for (const step of before) home.step(step);
        const { copy, findings, open } = imported(home.file(edition));
        expect([findings, open]).toEqual([[], []]);
        expect(copy.seen).toEqual(home.seen);
        // The file for the standings lacks annulled games, which decide whether a second leaver has played half.
        if (home.state.players.filter((player) => domain.hasLeft(home.state, player)).length < 2)
          expect(imported(home.file(edition, false)).copy.seen.standings).toEqual(home.seen.standings);
        copy.late = home.late;
        for (const step of after) expect(copy.step(step).seen).toEqual(home.step(step).seen);
      },
    ),
    { seed: 13, numRuns: 25 },
  );
});

describe('a TRF file without Scorebook’s notes', () => {
  const twoLeft = (request: object) =>
    Event.start(8, request).finishRound(1).status('p2', 'withdrawn').status('p3', 'disqualified');

  it.each([{ rounds: 5 }, { format: 'round-robin' }])(
    'of %j keeps those who left out of every round, and asks why they did',
    (request) => {
      const home = twoLeft(request);
      const file = withoutNotes(home.file());
      const { copy, open } = imported(file);
      expect(open.filter(({ code }) => code === 'player-missing').map(({ id }) => id)).toEqual(
        expect.arrayContaining(['p2', 'p3']),
      );
      while (copy.state.published < 3)
        expect(
          copy
            .finishRound()
            .nextRound()
            .games('open')
            .flatMap(({ players }) => players)
            .join(),
        ).not.toMatch(/p2|p3/);
      const answers = Object.fromEntries(home.state.players.map((id) => [id, home.state.entries[id]!.status]));
      expect(imported(file, answers).copy.seen.standings).toEqual(home.seen.standings);
    },
  );

  it('does not pair a player who is missing from the last rounds, unless told that they still play', () => {
    const home = Event.start(6, { rounds: 5 }).status('p6', 'withdrawn').finishRound().nextRound().finishRound();
    const file = withoutNotes(home.file()).replace(/^240.*\r\n/gm, '');
    const { copy, open } = imported(file);
    expect(open).toMatchObject([{ id: 'p6', params: { name: 'p6', round: 1 }, otherwise: 'absent' }]);
    expect(domain.pairingRequest(copy.state, 3).present).not.toContain('p6');
    expect(domain.pairingRequest(imported(file, { p6: 'active' }).copy.state, 3).present).toContain('p6');
  });

  it('asks about a finished round robin only where annulled games would change its table', () => {
    const home = twoLeft({ format: 'round-robin' });
    while (home.state.status === 'running')
      home
        .nextRound()
        .games('open')
        .forEach((game) => home.result(game, 1));
    expect(imported(withoutNotes(home.file())).open.map(({ id }) => id)).toEqual(['p2', 'p3']);
    expect(imported(withoutNotes(home.file()), { p2: 'withdrawn', p3: 'withdrawn' }).copy.seen.standings).toEqual(
      home.seen.standings,
    );
  });

  it('asks about a winner who is placed last, and without an answer keeps them in', () => {
    const home = Event.start(4, { rounds: 3 });
    for (const game of home.games('open')) home.result(game, 3);
    const file = withoutNotes(home.status('p1', 'disqualified').file()).replace(/^240.*\r\n/gm, '');
    expect(imported(file).open).toMatchObject([{ id: 'p1', code: 'player-place', otherwise: 'active' }]);
  });

  it('asks for the rounds and the lives that it does not give', () => {
    const swiss = withoutNotes(Event.start(4, { rounds: 3 }).file()).replace(/^142.*\r\n/m, '');
    expect([imported(swiss).open[0]!.id, imported(swiss, { rounds: '3' }).copy.state.rules.rounds]).toEqual([
      'rounds',
      3,
    ]);
    const lives = withoutNotes(Event.start(4, { format: 'lives' }).file());
    expect(imported(lives).open[0]!.id).toBe('lives');
    expect(imported(lives, { lives: '3' }).copy.state).toMatchObject({ format: 'lives', rules: { lives: 3 } });
  });
});

it.each([
  ['withdrawn [2]', 'withdrawn [2'],
  ['withdrawn [2]', 'withdrawn [77]'],
  ['withdrawn [2]', 'withdrawn "2"'],
  ['round 1', 'round 0'],
])('a TRF note changed from %s to %s is reported by line, and the player is asked about', (from, to) => {
  const file = Event.start(6, { rounds: 3 })
    .status('p2', 'withdrawn')
    .file()
    .replace(`Scorebook ${from}`, `Scorebook ${to}`);
  const { findings, open } = imported(file);
  const line = file.split('\r\n').indexOf(`### Scorebook ${to}`) + 1;
  expect([findings, open]).toMatchObject([[{ code: 'unreadable-notes', line }], [{ id: 'p2' }]]);
});

it.each([
  [{}, 'FIDE_DUTCH'],
  [{ format: 'lives' }, 'CUSTOM_SWISS'],
  [{ format: 'round-robin' }, 'BERGER_ROUNDROBIN'],
  [{ format: 'round-robin', cycles: 2 }, 'FIDE_DOUBLEROUNDROBIN'],
] as const)('a TRF file of %j has the type %s', (request, code) => {
  expect(Event.start(6, request).file()).toContain(`\r\n192 ${code}\r\n`);
});
