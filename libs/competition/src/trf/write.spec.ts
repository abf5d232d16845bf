import { Wording } from '@scorebook/messages';
import fc from 'fast-check';
import { readTrf, writeTrf, type TrfTournament } from '.';
import { competitionMessages } from '../messages';
import { crosstableOf, tables } from '../standings/testing';

const EDITIONS = ['trf16', 'trf2026'] as const;
const SEEDED = { seed: 2026, numRuns: 100 };

const names = fc.constantFrom('Ó Súilleabháin, Seán', 'Иванова, Анна', '王 伟', 'N'.repeat(33), '');

const tournaments = tables.chain((table) => {
  const ids = table.players.map(({ id }) => id);
  const paired = table.plannedRounds;
  const plannedRounds = paired + 2;
  const several = fc.subarray(ids, { minLength: 2 });
  return fc.record({
    table: fc.constant({ ...table, plannedRounds }),
    details: fc.constantFrom(
      {},
      {
        name: 'Spring Open',
        arbiter: 'A. N. Other',
        startDate: '1999-12-31',
        roundDates: ['1999-12-31', null, '2000-01-02'],
      },
    ),
    players: fc.tuple(
      ...ids.map((id) => names.map((name) => ({ id, name, sex: 'w', title: 'WFM', fideId: '123', rank: 1 }))),
    ),
    initialColour: fc.constantFrom('white', 'black'),
    acceleration: several.map((players) => [
      { players, firstRound: 1, lastRound: 1, points: 1 },
      { players, firstRound: 2, lastRound: plannedRounds, points: 0.5 },
    ]),
    forbidden: fc.array(
      fc.record({ players: several, firstRound: fc.constantFrom(1, 2), lastRound: fc.constant(plannedRounds) }),
      { maxLength: 2 },
    ),
    comingByes: fc
      .tuple(several, fc.constantFrom('full', 'half', 'zero'))
      .map(([players, bye]) => players.map((player, at) => ({ player, bye, round: paired + 1 + (at % 2) }))),
    tiebreaks: fc.subarray(['BH-C1', 'DE', 'SOL-M', 'PD']),
    remarks: fc.constant(['Round 1 was amended']),
  }) satisfies fc.Arbitrary<TrfTournament>;
});

function matchOf(text: string): TrfTournament {
  const table = crosstableOf({ zoe: 'w:abe:1', abe: 'b:zoe:0' });
  return {
    table,
    details: { name: text, city: text },
    players: [
      { id: 'abe', name: 'Abe' },
      { id: 'zoe', name: text, title: text, federation: text },
    ],
    initialColour: 'white',
    acceleration: [],
    forbidden: [],
    comingByes: [{ player: 'abe', round: 2, bye: 'half' }],
    tiebreaks: [],
    remarks: [text],
  };
}

describe.each(EDITIONS)('writing %s', (edition) => {
  it('reads back as the same tournament', () => {
    fc.assert(
      fc.property(tournaments, (tournament) => {
        expect(readTrf(writeTrf(tournament, edition))).toEqual({ tournament, statesRounds: true, findings: [] });
      }),
      SEEDED,
    );
  });

  it('numbers the players in table order, in strict columns', () => {
    expect(writeTrf(matchOf('Zoe'), edition).split('\r\n')).toContain(
      '001    1  Zoe Zoe                               2000 Zoe                         1.0          2 w 1',
    );
  });

  it("keeps users' text from moving a column or adding a line", () => {
    const pieces = fc.constantFrom('\n001 ', '\r', '\t', '\u2028', '\u0085', '😀', '\ud800', 'e\u0301', '9'.repeat(40));
    const plain = writeTrf(matchOf('x'), edition);
    fc.assert(
      fc.property(fc.string({ unit: pieces }), (text) => {
        const written = writeTrf(matchOf(`x${text}`), edition);
        expect(written.split(/[\n\r\u2028\u0085]/)).toHaveLength(plain.split(/[\n\r]/).length);
        expect(written).toMatch(/^001 {4}1.{83} {3}2 w 1\r$/m);
        expect(readTrf(written).tournament?.table).toEqual(readTrf(plain).tournament?.table);
      }),
      SEEDED,
    );
  });

  it('gives a tournament or an error for any damaged copy', async () => {
    const english = await Wording.load('en', competitionMessages);
    const damage = fc.tuple(fc.nat(), fc.nat(3), fc.constantFrom('', ' ', '0', '7', '999', '\n', 'w', '-', 'é', '.'));
    fc.assert(
      fc.property(tournaments, fc.array(damage, { minLength: 1, maxLength: 3 }), (whole, changes) => {
        const text = changes.reduce(
          (before, [at, cut, put]) =>
            before.slice(0, at % before.length) + put + before.slice((at % before.length) + cut),
          writeTrf(whole, edition),
        );
        const { tournament, findings } = readTrf(text);
        expect(tournament === null).toBe(findings.some(({ severity }) => severity === 'error'));
        expect(findings.filter((finding) => english.format(finding).includes('undefined'))).toEqual([]);
      }),
      { ...SEEDED, numRuns: 300 },
    );
  });
});

it('puts the settings of each edition in its own records', () => {
  expect(writeTrf(matchOf('x'), 'trf16')).toMatch(/^XXR 1\r\nXXC white1\r\n[^]*0000 - H/m);
  expect(writeTrf(matchOf('x'), 'trf2026')).toMatch(/^142 1\r\n152 W\r\n[^]*^240 H {3}2 {4}2\r$/m);
});
