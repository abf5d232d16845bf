import type { Absence } from '@scorebook/formats-core';
import { draftWarnings, explainBoards, formatOf, ownPairing, presentFor, stageView } from '../../index';
import {
  allDraw,
  bringBack,
  changeRules,
  draftByHand,
  draw,
  editDraft,
  enterLate,
  finishEarly,
  given,
  nextRound,
  publish,
  result,
  seedsWin,
  setUp,
  start,
  undo,
  voidRound,
  win,
  winByForfeit,
  withdraw,
  type Rules,
} from './testing';
import type { Step, Story } from './testing/story';

const [A, B, C, D, E] = ['p1', 'p2', 'p3', 'p4', 'p5'] as const;

function absent(player: string, round: number, absence: Absence | null): Step {
  return (story) => story.append([{ type: 'tournament.absence-set', data: { player, round, absence } }]);
}

const boards = (story: Story, round: number) => story.round(round).map(({ players }) => players);
const scores = ({ standings }: Story) => standings.map(({ player, points }) => [player, Number(points.toFixed(2))]);
const values = ({ standings }: Story) => standings.map(({ value }) => value);
const workingOf = ({ state }: Story, player: string) => formatOf(state).explainScore!(stageView(state), player)!;

function nextPairing({ state }: Story) {
  return ownPairing(state, state.published + 1, presentFor(state, state.published + 1));
}

const firstRound = (rules?: Rules) => given(start('keizer', 5, rules), win(B), draw('r1b2'));
const twoRounds = (rules?: Rules) => firstRound(rules).when(absent(D, 2, 'excused'), publish(), win(C), win(E));

describe('five players on the values 6, 5, 4, 3 and 2', () => {
  it('meet their neighbours, the lower with White, and the last has the bye', () => {
    expect(boards(firstRound(), 1)).toEqual([
      [B, A],
      [D, C],
      [E, null],
    ]);
  });

  it('are scored by the values before the round, and are then dealt new ones', () => {
    expect(scores(firstRound())).toEqual([
      [B, 11],
      [A, 6],
      [C, 5.5],
      [D, 5],
      [E, 3.33],
    ]);
    expect(values(firstRound())).toEqual([6, 5, 4, 3, 2]);
  });

  it('pass over a recent opponent and someone who is excused', () => {
    expect(boards(twoRounds(), 2)).toEqual([
      [C, B],
      [A, E],
    ]);
  });

  it('have the whole season scored afresh after the second round', () => {
    expect(scores(twoRounds())).toEqual([
      [C, 11.5],
      [B, 11],
      [E, 8.33],
      [D, 6],
      [A, 5],
    ]);
  });

  it('can each see their arithmetic', () => {
    expect(workingOf(twoRounds(), E)).toEqual({
      total: 25 / 3,
      terms: [
        { round: null, kind: 'own', opponent: null, share: '1', value: 2, points: 2 },
        { round: 1, kind: 'bye', opponent: null, share: '2/3', value: 2, points: 4 / 3 },
        { round: 2, kind: 'win', opponent: A, share: '1', value: 5, points: 5 },
      ],
    });
  });

  it('are told why they meet', () => {
    const [board] = explainBoards(twoRounds().state, 2, {
      pairs: [
        [C, B],
        [A, E],
      ],
      bye: null,
    });
    expect(board).toMatchObject({
      players: [
        { player: C, rank: 3 },
        { player: B, rank: 1 },
      ],
      passedOver: [{ player: A, cause: 'rematch' }],
      colourRule: 'fewer-whites',
    });
  });

  it('have the season replayed from round 1 by a correction, and back by its undoing', () => {
    const corrected = twoRounds().when(result('r1b1', { winner: A, reason: 'Swapped' }));
    // After round 1 the order is now A, C, B, D, E.
    expect(scores(corrected)).toEqual([
      [C, 10.5],
      [A, 10],
      [E, 9.33],
      [D, 6.5],
      [B, 4],
    ]);
    expect(boards(corrected, 2)).toEqual(boards(twoRounds(), 2));
    expect(corrected.when(undo('r1b1', { reason: 'It was right' })).standings).toEqual(twoRounds().standings);
  });

  it('keep the table of an earlier round', () => {
    expect(twoRounds().standingsAfter(1)).toEqual(firstRound().standings);
  });
});

describe('the options', () => {
  it.each<[Rules, string, number]>([
    [{ topValue: 50 }, B, 50 + 46],
    [{ ownValue: 'none' }, B, 2],
    [{ ownValue: 'fades' }, B, 0.75 * 6 + 5],
    [{ revaluation: 'none' }, B, 6 + 6],
    [{ byeShare: '1/2' }, E, 2 + 1 + 5],
    [{ excusedShare: '35%' }, D, 3 + 2 + 1.05],
    [{ lossShare: '5%' }, B, 6 + 5 + 0.2],
  ])('%j give %s a score of %d', (rules, player, score) => {
    const second = [
      absent(D, 2, 'excused'),
      draftByHand(),
      editDraft([
        [C, B],
        [A, E],
      ]),
      publish(),
      win(C),
      win(E),
    ];
    expect(firstRound(rules).when(...second).points[player]).toBeCloseTo(score, 9);
  });

  it('revalue until the ranking gives back the values that it was scored with', () => {
    const season = twoRounds({ revaluation: 'stable' });
    for (const { player, value } of season.standings) expect(workingOf(season, player).terms[0]?.value).toBe(value);
  });

  it.each<[Absence | null, number]>([
    ['club', 7],
    ['excused', 6],
    ['unexcused', 5],
    [null, 5],
  ])('score an absence that is later changed to %s', (absence, score) =>
    expect(twoRounds().when(absent(D, 2, absence)).points[D]).toBe(score),
  );

  it('score excused absences beyond the limit as unexcused', () => {
    const away = [absent(E, 1, 'excused'), absent(E, 2, 'excused')];
    const season = given(setUp('keizer', 5, { excusedLimit: 1 }), ...away, publish(), nextRound());
    expect(workingOf(season, E).terms.map(({ share }) => share)).toEqual(['1', '1/3', '0']);
  });

  it.each<[Rules, string]>([
    [{ topValue: 4 }, 'top-value-too-low'],
    [{ unexcusedShare: '1/2' }, 'unexcused-above-excused'],
    [{ excusedShare: '3/4' }, 'absence-above-bye'],
    [{ tiebreaks: ['BH'] }, 'keizer-has-no-tiebreaks'],
    [{ corrections: 'fide' }, 'keizer-corrects-at-once'],
  ])('%j are refused as %s', (rules, code) => {
    expect(given().refusalOf(setUp('keizer', 5, rules))).toBe(code);
  });
});

describe('equal scores', () => {
  // Both come to 5: A by the own value alone, and C by 3 and half of 4.
  const level = (ratings?: Rules['ratings']) =>
    given(
      setUp('keizer', 4, { ratings }),
      draftByHand(),
      editDraft([
        [A, D],
        [B, C],
      ]),
      publish(),
      win(D),
      draw('r1b2'),
    );

  it('go to the higher rating', () => {
    expect(level({ [A]: 1500, [C]: 1600 }).ranks).toEqual({ [D]: 1, [B]: 2, [C]: 3, [A]: 4 });
  });

  it('share a place where the ratings are equal too', () => {
    expect(level().ranks).toEqual({ [D]: 1, [B]: 2, [A]: 3, [C]: 3 });
  });
});

describe('a newcomer', () => {
  const joined = () => firstRound().when(enterLate('p6', { rating: 2400 }));

  it('starts at the bottom, and changes no score until the next round', () => {
    expect(scores(joined())).toEqual([...scores(firstRound()), ['p6', 0]]);
    expect(values(joined())).toEqual([8, 7, 6, 5, 4, 3]);
  });

  it('is paired at once, with the missed rounds unexcused', () => {
    const season = joined().when(publish());
    expect(season.gameOf('p6', 2)?.players).toContain(E);
    expect(workingOf(season, 'p6').terms.map(({ kind }) => kind)).toEqual(['own', 'unexcused', 'pending']);
  });

  it('has a value in a round that is voided and paired again', () => {
    const season = joined().when(voidRound(1, 'Wrong list'), publish(), seedsWin());
    expect(season.points[E]).toBe(4 + 3);
  });

  it('raises a fixed top value that would leave the last without one', () => {
    expect(values(firstRound({ topValue: 5 }).when(enterLate('p6')))).toEqual([6, 5, 4, 3, 2, 1]);
  });
});

describe('someone who leaves', () => {
  it('loses their rank, and a win against them goes by three quarters of the own value', () => {
    const season = firstRound().when(withdraw(A), publish());
    expect(season.standings.at(-1)).toMatchObject({ player: A, points: 6, value: undefined, out: true });
    expect(workingOf(season, B).terms[1]).toMatchObject({ opponent: A, left: true, value: 3.75, points: 3.75 });
  });

  it('changes nothing by leaving after the last round', () => {
    expect(scores(twoRounds().when(withdraw(C), finishEarly()))).toEqual(scores(twoRounds()));
  });

  it('was only unexcused if they come back', () => {
    const away = firstRound().when(withdraw(D), publish(), win(C), win(E));
    expect(scores(away.when(bringBack(D)))).toEqual(scores(twoRounds().when(absent(D, 2, 'unexcused'))));
  });
});

describe('pairing', () => {
  it('shares the byes out', () => {
    const season = given(start('keizer', 5, { rematchGap: 1 }), nextRound(), nextRound(), nextRound(), nextRound());
    expect(new Set(season.fixtures.flatMap(({ bye, winner }) => (bye ? [winner] : []))).size).toBe(5);
  });

  it('lets two meet again once the gap has passed, with the other colours', () => {
    const season = given(start('keizer', 2, { rematchGap: 0 }), nextRound());
    expect([...boards(season, 1), ...boards(season, 2)]).toEqual([
      [B, A],
      [A, B],
    ]);
  });

  it('does not take a forfeit for a meeting', () => {
    expect(nextPairing(given(start('keizer', 2), winByForfeit(A), bringBack(B)))).toEqual({
      pairs: [[B, A]],
      bye: null,
    });
  });

  it('keeps forbidden pairs apart', () => {
    expect(boards(given(start('keizer', 4, { forbidden: [[C, D]] })), 1)).toEqual([
      [C, A],
      [D, B],
    ]);
  });

  const stuck = () => given(start('keizer', 4), nextRound(), nextRound(), allDraw());

  it('names the longest gap that fits when it is stuck', () => {
    expect(nextPairing(stuck())).toMatchObject({
      refused: { refusal: { code: 'no-legal-pairing', params: { cause: 'rematches', round: 4, gap: 4, fits: 2 } } },
    });
    expect(
      stuck()
        .when(changeRules({ rematchGap: 2 }, 'Too few of us'), publish())
        .round(4),
    ).toHaveLength(2);
  });

  it('says so when no gap would help', () => {
    const season = given(
      start('keizer', 4),
      seedsWin(),
      changeRules({
        forbidden: [
          [A, B],
          [A, C],
          [A, D],
        ],
      }),
    );
    expect(nextPairing(season)).toMatchObject({
      refused: { refusal: { params: { cause: 'forbidden' } } },
      players: [A],
    });
  });

  it('warns of an early rematch and of a bye out of turn', () => {
    expect(
      draftWarnings(firstRound().state, 2, {
        pairs: [
          [A, B],
          [C, D],
        ],
        bye: E,
      }).map(({ rule }) => rule),
    ).toEqual(['rematch', 'rematch', 'second-bye']);
  });
});

describe('the season', () => {
  it('goes on until it is finished', () => {
    expect(twoRounds().status).toBe('running');
    expect(twoRounds().when(finishEarly()).champion).toBe(C);
  });

  it('ends by itself after a given number of rounds', () => {
    expect(twoRounds({ rounds: 2 }).champion).toBe(C);
  });
});
