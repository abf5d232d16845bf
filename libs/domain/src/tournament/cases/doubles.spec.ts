import { enterLate, given, playOut, reEnter, register, setUp, start, win } from './testing';

const partners = { p1: 'q1', p2: 'q2', p3: 'q3' };

describe('doubles', () => {
  it('give both partners the place of their pair', () => {
    expect(given(start('knockout', 3, { partners }), playOut()).placings).toEqual([
      'p1 1',
      'q1 1',
      'p2 2',
      'q2 2',
      'p3 3',
      'q3 3',
    ]);
  });

  it.each([
    ['needs-partner', { p1: 'q1', p2: 'q2' }],
    ['partner-without-player', { ...partners, p4: 'q4' }],
    ['one-pair-each', { ...partners, p3: 'q1' }],
    ['one-pair-each', { ...partners, p3: 'p1' }],
    ['one-pair-each', { ...partners, p3: 'p3' }],
  ])('are refused as %s', (code, asked) => {
    expect(given().refusalOf(setUp('knockout', 3, { partners: asked }))).toBe(code);
  });

  it('take a late pair of two who are not playing yet', () => {
    const cup = given(start('knockout', 3, { partners }));
    const entries = [enterLate('p4'), enterLate('p4', { partner: 'q1' }), enterLate('q1', { partner: 'q4' })];
    expect(entries.map((entry) => cup.refusalOf(entry))).toEqual(['needs-partner', 'one-pair-each', 'one-pair-each']);
    expect(cup.when(enterLate('p4', { partner: 'q4' }), playOut()).placings).toContain('q4 3');
  });

  it('take nobody alone at the check-in', () => {
    expect(given(setUp('swiss', 3, { partners, checkIn: true })).refusalOf(register('alone', true))).toBe(
      'needs-partner',
    );
  });

  it('let a pair re-enter', () => {
    const cup = given(
      start('knockout', 3, { partners, reEntries: 1 }),
      win('p2'),
      reEnter('p3'),
      win('p3_2'),
      win('p3_2'),
    );
    expect(cup.placings.slice(0, 2)).toEqual(['p3 1', 'q3 1']);
  });

  it('end with a new set-up that has no partners', () => {
    const cup = given(setUp('knockout', 3, { partners }), start('knockout', 3));
    expect(cup.refusalOf(enterLate('p4', { partner: 'q4' }))).toBe('not-doubles');
    expect(cup.when(playOut()).placings).toHaveLength(3);
  });
});

describe('flights', () => {
  it('each name their winner once they have one', () => {
    const cup = given(start('consolation', 8, { lastChance: true }));
    expect(cup.flights).toEqual({ main: null, consolation: null, 'last-chance': null });
    const { flights } = cup.when(playOut());
    expect(flights.main).toBe('p1');
    expect(new Set(Object.values(flights).filter(Boolean)).size).toBe(3);
  });

  it('are not listed where there is one', () => {
    expect(given(start('knockout', 4), playOut()).flights).toEqual({});
  });
});
