import {
  attend,
  disqualify,
  draftRound,
  finishEarly,
  given,
  nextRound,
  publish,
  seedsWin,
  setAbsence,
  setBye,
  setUp,
  start,
  withdraw,
  type Story,
} from './testing';

const pairedIn = (cup: Story, round: number) =>
  cup
    .round(round)
    .flatMap(({ players }) => players)
    .filter(Boolean)
    .sort();

describe('the tick list', () => {
  const afterRoundOne = () => given(start('swiss', 6, { rounds: 5 }), seedsWin());

  it('leaves out whoever is unticked, until they are ticked again', () => {
    const away = afterRoundOne().when(attend({ absent: ['p5', 'p6'] }), publish(), seedsWin());
    expect(pairedIn(away, 2)).toEqual(['p1', 'p2', 'p3', 'p4']);
    expect(pairedIn(away.when(attend({ present: ['p6'] }), publish()), 3)).toEqual(['p1', 'p2', 'p3', 'p4', 'p6']);
  });

  it('works before the first round, and adds a newcomer to the list', () => {
    const cup = given(setUp('swiss', 4), attend({ present: ['new'], absent: ['p1'] }), publish());
    expect(pairedIn(cup, 1)).toEqual(['new', 'p2', 'p3', 'p4']);
  });

  it('checks players in and out where there is a check-in', () => {
    const cup = given(
      setUp('swiss', 3, { checkIn: true }),
      attend({ present: ['p1', 'p2', 'new'] }),
      attend({ absent: ['p2'] }),
    );
    expect(cup.checkedIn).toEqual(['p1', 'new']);
  });

  it('enters a late-comer, brings back a leaver and takes a bye away', () => {
    const cup = afterRoundOne().when(
      withdraw('p1'),
      setBye('p2', 2, 'half'),
      attend({ present: ['p1', 'p2', 'new'] }),
      publish(),
    );
    expect(pairedIn(cup, 2)).toEqual(['new', 'p1', 'p2', 'p3', 'p4', 'p5', 'p6']);
  });

  it('keeps the bye of someone who is unticked, and expects them in the round after', () => {
    const cup = afterRoundOne().when(setBye('p2', 2, 'half'), attend({ absent: ['p2'] }), publish(), nextRound());
    expect(cup.roundsOf('p2')).toMatchObject([{ type: 'game' }, { bye: 'half' }, { type: 'game' }]);
  });

  it('records nothing the second time', () => {
    const list = attend({ present: ['p1'], absent: ['p2'] });
    expect(afterRoundOne().when(list).when(list).events).toEqual([]);
  });

  it('outdates a draft', () => {
    expect(afterRoundOne().when(draftRound(), attend({ absent: ['p1'] })).draft?.outdated).toBe(true);
  });

  it('is forgotten when the format changes', () => {
    expect(given(setUp('swiss', 4), attend({ absent: ['p1'] }), setUp('knockout', 4)).statusOf('p1')).toBe('active');
  });

  it.each([
    ['not-the-next-round', () => afterRoundOne().refusalOf(attend({ round: 1 }))],
    ['present-and-absent', () => afterRoundOne().refusalOf(attend({ present: ['p1'], absent: ['p1'] }))],
    ['not-entered', () => afterRoundOne().refusalOf(attend({ absent: ['stranger'] }))],
    [
      'entry-disqualified',
      () =>
        afterRoundOne()
          .when(disqualify('p1'))
          .refusalOf(attend({ present: ['p1'] })),
    ],
    [
      'no-rounds-left',
      () =>
        afterRoundOne()
          .when(finishEarly())
          .refusalOf(attend({ absent: ['p1'] })),
    ],
    ['not-in-this-format', () => afterRoundOne().refusalOf(attend({ absences: { p1: 'excused' } }))],
    ['not-in-this-format', () => given(start('knockout', 4)).refusalOf(attend({ absent: ['p1'] }))],
  ])('is refused as %s', (code, refusal) => expect(refusal()).toBe(code));
});

describe('an absence', () => {
  const season = () => given(start('keizer', 6), seedsWin());

  it('from the tick list holds for one round, and a tick takes it away', () => {
    const cup = season().when(
      attend({ absences: { p1: 'club', p2: 'excused', p3: 'excused' } }),
      attend({ present: ['p3'] }),
      publish(),
    );
    expect(pairedIn(cup, 2)).toEqual(['p3', 'p4', 'p5', 'p6']);
    expect(pairedIn(cup.when(nextRound()), 3)).toHaveLength(6);
  });

  it("is the player's own to announce and take back, as an excuse for a coming round", () => {
    const excused = season().when(setAbsence('p1', 2, 'excused', 'p1'));
    expect(excused.refusalOf(setAbsence('p1', 2, null, 'p1'))).toBeNull();
    expect(excused.when(publish()).refusalOf(setAbsence('p1', 2, null, 'p1'))).toBe('absence-too-late');
    expect(season().refusalOf(setAbsence('p1', 2, 'club', 'p1'))).toBe('absence-for-arbiter');
    expect(
      season()
        .when(setAbsence('p1', 2, 'club'))
        .refusalOf(setAbsence('p1', 2, null, 'p1')),
    ).toBe('absence-for-arbiter');
  });

  it('can be changed afterwards by an arbiter, but not given to someone who was paired', () => {
    const cup = season().when(attend({ absent: ['p5', 'p6'] }), nextRound(), seedsWin());
    expect(cup.when(setAbsence('p6', 2, 'club')).points.p6).toBeGreaterThan(cup.points.p6!);
    expect(cup.refusalOf(setAbsence('p1', 2, 'excused'))).toBe('already-paired');
  });
});
