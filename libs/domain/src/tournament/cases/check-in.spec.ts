import {
  cancelRegistration,
  changeRules,
  discardDraft,
  draftByHand,
  draftRound,
  editDraft,
  enterLate,
  given,
  publish,
  register,
  seedsWin,
  setUp,
} from './testing';

const checkIn = (...players: string[]) => players.map((player) => register(player, true));

describe('with check-in', () => {
  const twoOfThreeHere = (format = 'swiss') =>
    given(setUp(format, 3, { checkIn: true, rounds: 3 }), ...checkIn('p1', 'p2'));

  it.each(['swiss', 'lives', 'round-robin', 'knockout', 'double-elimination', 'consolation'])(
    'a %s starts with those who are present, and still expects the others',
    (format) => {
      const cup = twoOfThreeHere(format).when(publish());
      expect(cup.players).toEqual(['p1', 'p2']);
      expect(cup.round(1)).toHaveLength(1);
      expect(cup.expected).toEqual(['p3']);
    },
  );

  it.each(['swiss', 'knockout'])('a %s cannot start with one player present', (format) => {
    const cup = given(setUp(format, 3, { checkIn: true }), ...checkIn('p1'));
    expect(cup.refusalOf(publish())).toBe('too-few-checked-in');
  });

  it('discarding the first draft puts the missing back in their places on the list', () => {
    const cup = given(setUp('swiss', 3, { checkIn: true }), ...checkIn('p1', 'p3'), draftRound()).when(discardDraft());
    expect(cup.players).toEqual(['p1', 'p2', 'p3']);
    expect(cup.checkedIn).toEqual(['p1', 'p3']);
  });

  it('a late-comer who is entered is expected no longer', () => {
    const cup = twoOfThreeHere().when(publish(), enterLate('p3'));
    expect(cup.players).toEqual(['p1', 'p2', 'p3']);
    expect(cup.expected).toEqual([]);
  });

  it('a late-comer keeps the rating from the list', () => {
    const cup = given(setUp('swiss', 3, { checkIn: true, ratings: { p3: 1900 } }), ...checkIn('p1', 'p2'), publish());
    expect(cup.when(enterLate('p3')).recorded('player-entered')).toMatchObject([{ rating: 1900 }]);
  });

  it('a late-comer is still kept apart from a player whom they must not meet', () => {
    const cup = twoOfThreeHere().when(changeRules({ forbidden: [['p1', 'p3']] }), publish(), enterLate('p3'));
    const { draft } = cup.when(seedsWin(), draftByHand(), editDraft([['p3', 'p1']], 'p2'));
    expect(draft?.warnings).toMatchObject([{ rule: 'forbidden-pair' }]);
  });

  it('a member can join the list without checking in', () => {
    const cup = twoOfThreeHere().when(register('new', false));
    expect(cup.players).toContain('new');
    expect(cup.checkedIn).not.toContain('new');
  });

  it('checking in twice is recorded once', () => {
    expect(twoOfThreeHere().when(register('p1', true)).events).toEqual([]);
  });

  it('a player can leave the list', () => {
    expect(twoOfThreeHere().when(cancelRegistration('p1')).players).toEqual(['p2', 'p3']);
  });

  it.each([
    ['check in', register('p3', true)],
    ['leave the list', cancelRegistration('p1')],
  ])('nobody can %s after the start', (_, step) => {
    expect(twoOfThreeHere().when(publish()).refusalOf(step)).toBe('check-in-over');
  });

  it('a knockout that outgrows its list gains a first round, and keeps the length of its final', () => {
    const listed = given(setUp('knockout', 4, { kind: 'backgammon', checkIn: true, lengths: [3, 7] }));
    const cup = listed.when(...checkIn('a', 'b', 'c', 'd', 'e'), publish());
    expect(cup.plannedRounds).toBe(3);
    expect([1, 2, 3].map((round) => cup.round(round)[0]?.length)).toEqual([3, 3, 7]);
  });

  it('a round robin that was set up with an empty list gets the rounds for those who came', () => {
    const listed = given(setUp('round-robin', 0, { kind: 'backgammon', checkIn: true, length: 3 }));
    const cup = listed.when(...checkIn('a', 'b', 'c', 'd', 'e'), publish());
    expect(cup.plannedRounds).toBe(5);
    expect(cup.fixtures.map(({ length }) => length)).toEqual(Array(10).fill(3));
  });
});

describe('without check-in', () => {
  it('everyone on the list counts as present', () => {
    expect(given(setUp('swiss', 2)).checkedIn).toEqual(['p1', 'p2']);
  });

  it('members cannot put themselves on the list', () => {
    expect(given(setUp('swiss', 2)).refusalOf(register('new', false))).toBe('no-check-in');
  });
});
