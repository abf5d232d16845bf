import {
  beginOnline,
  changeRules,
  deadEndOf,
  discardDraft,
  draftByHand,
  draftRound,
  draw,
  editDraft,
  enterLate,
  finishEarly,
  given,
  publish,
  result,
  seedsWin,
  setBye,
  setUp,
  start,
  undo,
  withdraw,
} from './testing';

const afterRoundOne = (format = 'swiss') => given(start(format, 4, { rounds: 3 }), seedsWin());
const REMATCHES = [
  ['p3', 'p1'],
  ['p2', 'p4'],
] as const;

describe.each(['swiss', 'lives'])('a draft of a %s', (format) => {
  it('opens no game', () => {
    expect(afterRoundOne(format).when(draftRound()).events).toEqual(['round-drafted']);
  });

  it('is published as it stands', () => {
    const cup = afterRoundOne(format).when(draftRound());
    expect(cup.when(publish()).open.map(({ players }) => players)).toEqual(cup.draft?.pairs);
  });

  it('cannot be made while a game has no result', () => {
    expect(given(start(format, 4)).refusalOf(draftRound())).toBe('round-unfinished');
  });

  it.each([
    ['a correction', result('r1b1', { winner: null, reason: 'Drawn' })],
    ['an undo', undo('r1b1')],
    ['a withdrawal', withdraw('p4')],
    ['a late entry', enterLate('late')],
    ['a bye', setBye('p1', 2, 'half')],
    ['a change of rules', changeRules({ forbidden: [['p1', 'p2']] })],
  ])('cannot be published after %s', (_, change) => {
    expect(afterRoundOne(format).when(draftRound(), change).refusalOf(publish())).toBe('draft-outdated');
  });

  it('reopens the set-up when it is the first and is discarded', () => {
    const cup = given(setUp(format, 4), draftRound()).when(discardDraft());
    expect(cup.status).toBe('draft');
    expect(cup.refusalOf(setUp(format, 6))).toBeNull();
  });

  it('leaves the tournament running when it is a later one and is discarded', () => {
    expect(afterRoundOne(format).when(draftRound(), discardDraft()).status).toBe('running');
  });
});

it.each(['knockout', 'double-elimination', 'consolation', 'round-robin'])('a %s has no drafts', (format) => {
  expect(given(setUp(format, 4)).refusalOf(draftRound())).toBe('not-in-this-format');
});

describe('a draft that is changed by hand', () => {
  const withRematches = () => afterRoundOne().when(draftRound(), editDraft(REMATCHES));

  it('names each rule that it breaks', () => {
    expect(withRematches().draft?.warnings).toMatchObject([{ rule: 'rematch' }, { rule: 'rematch' }]);
  });

  it('keeps the pairing that the rules gave', () => {
    const computed = afterRoundOne().when(draftRound());
    expect(computed.when(editDraft(REMATCHES)).draft?.computed?.pairs).toEqual(computed.draft?.pairs);
  });

  it('needs a reason to be published if it breaks a rule', () => {
    expect(withRematches().refusalOf(publish())).toBe('broken-rule-needs-reason');
  });

  it('is published as a manual pairing', () => {
    expect(withRematches().when(publish('Asked for')).revisionOf(2)).toMatchObject({ revision: 1, manual: true });
  });

  it('is not a manual pairing if only its boards were reordered', () => {
    const cup = afterRoundOne().when(draftRound());
    expect(cup.when(editDraft(cup.draft!.pairs.toReversed()), publish()).revisionOf(2)?.manual).toBe(false);
  });

  it('cannot seat a player twice', () => {
    const cup = afterRoundOne().when(draftRound());
    expect(cup.refusalOf(editDraft([['p1', 'p2']], 'p1'))).toBe('same-player-twice');
  });

  it('cannot seat a player who has left', () => {
    const cup = afterRoundOne().when(withdraw('p4'), draftRound());
    expect(cup.refusalOf(editDraft([['p1', 'p4']]))).toBe('player-not-present');
  });

  it('cannot be published without a game', () => {
    expect(afterRoundOne().when(draftByHand()).refusalOf(publish('None'))).toBe('too-few-present');
  });
});

describe('changing a published round, to pair a late-comer with the bye holder', () => {
  const published = () => given(start('swiss', 5, { lateByes: 1 }), draw('r1b1'));
  const drafted = () => published().when(enterLate('late'), draftByHand('current'));
  const edited = () => drafted().when(editDraft([...drafted().draft!.pairs, ['p5', 'late']]));

  it('starts from the published boards, and names who is unpaired', () => {
    expect(drafted().draft).toMatchObject({ bye: 'p5', warnings: [{ rule: 'unpaired', players: ['late'] }] });
  });

  it('cannot drop a game that has a result', () => {
    const cup = drafted();
    expect(cup.refusalOf(editDraft(cup.draft!.pairs.slice(1), 'p5'))).toBe('game-already-begun');
  });

  it('cannot drop a game that has begun online', () => {
    const cup = drafted().when(beginOnline('r1b2'));
    expect(cup.refusalOf(editDraft(cup.draft!.pairs.slice(0, 1), 'p5'))).toBe('game-already-begun');
  });

  it('needs a reason', () => {
    expect(edited().refusalOf(publish())).toBe('amendment-needs-reason');
  });

  it('is not held up by a result that comes in meanwhile', () => {
    expect(edited().when(draw('r1b2')).refusalOf(publish('Late-comer'))).toBeNull();
  });

  it('makes a new revision that marks the new board and changes no other', () => {
    const cup = edited().when(publish('Late-comer'));
    expect(cup.revisionOf(1)).toMatchObject({ revision: 2, manual: true });
    expect(cup.round(1)).toEqual([
      ...published().round(1).slice(0, 2),
      expect.objectContaining({ board: 3, players: ['p5', 'late'], changed: true }),
    ]);
  });

  it('takes away both the bye’s point and the late-comer’s credit', () => {
    expect(edited().when(publish('Late-comer')).points).toMatchObject({ p5: 0, late: 0 });
  });
});

describe('when no legal pairing is left', () => {
  const twoWhoHaveMet = () => given(start('swiss', 2, { rounds: 3 }), seedsWin());

  it('the cause and the players are named', () => {
    expect(deadEndOf(twoWhoHaveMet())).toMatchObject({ cause: 'rematches', players: expect.arrayContaining(['p1']) });
  });

  it('the arbiter can pair by hand', () => {
    const cup = twoWhoHaveMet().when(draftByHand(), editDraft([['p1', 'p2']]), publish('Better than no game'));
    expect(cup.round(2)).toMatchObject([{ status: 'open', players: ['p1', 'p2'] }]);
  });

  it('the arbiter can finish early', () => {
    expect(twoWhoHaveMet().when(finishEarly()).status).toBe('finished');
  });
});

it.each([
  [2, 3, 'certain'],
  [6, 4, 'possible'],
  [6, 3, null],
])('the risk that %i players run out of pairings in %i Swiss rounds is %s', (size, rounds, risk) => {
  expect(given(setUp('swiss', size, { rounds })).pairingRisk).toBe(risk);
});

describe('players who must not meet', () => {
  it.each(['swiss', 'lives'])('are kept apart in a %s', (format) => {
    const opponent = given(start(format, 4))
      .gameOf('p1', 1)!
      .players.find((player) => player !== 'p1')!;
    const cup = given(start(format, 4, { forbidden: [['p1', opponent]] }));
    expect(cup.gameOf('p1', 1)?.players).not.toContain(opponent);
  });

  it('are named as the cause when they cannot be kept apart', () => {
    expect(deadEndOf(given(setUp('swiss', 4, { forbidden: [['p1', 'p2', 'p3']] })))?.cause).toBe('forbidden-pairs');
  });

  it.each(['knockout', 'round-robin'])('cannot be named in a %s', (format) => {
    expect(given().refusalOf(setUp(format, 4, { forbidden: [['p1', 'p2']] }))).toBe('not-in-this-format');
  });
});
