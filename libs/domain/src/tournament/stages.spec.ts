import { groupTablesOf, nextStepOf, placingsOf } from '../index';
import {
  allDraw,
  beginOnline,
  bringBack,
  changeRules,
  disqualify,
  enterLate,
  finishEarly,
  given,
  nextRound,
  playOut,
  publish,
  register,
  result,
  seedsWin,
  setUp,
  start,
  undo,
  voidRound,
  win,
  withdraw,
  type Rules,
} from './cases/testing';
import type { Step, Story } from './cases/testing/story';

const FORMAT = 'groups-knockout';

/** With eight, group A is p1, p4, p5 and p8, and group B is p2, p3, p6 and p7. */
const groupsPlayed = (size = 8, rules?: Rules) =>
  given(start(FORMAT, size, rules), nextRound(), nextRound(), seedsWin());
const drawn = (size = 8, rules?: Rules) => groupsPlayed(size, rules).when(publish());

const meeting = (story: Story, first: string, second: string) =>
  story.fixtures.find(({ players }) => players.includes(first) && players.includes(second))!.id;

/** Corrects the group game of these two. A null winner makes it a draw. */
function correct(first: string, second: string, winner: string | null, dependents?: 'keep' | 'void'): Step {
  return (story) => result(meeting(story, first, second), { winner, dependents, reason: 'Mistyped' })(story);
}

function takeBack(first: string, second: string): Step {
  return (story) => undo(meeting(story, first, second))(story);
}

const pairsIn = (story: Story, round: number) => story.round(round).map(({ players }) => players.join('-'));
const tableOf = ({ state }: Story, name: string) => groupTablesOf(state).find(({ group }) => group === name)!;
const goingUp = (story: Story, name: string) =>
  tableOf(story, name).rows.flatMap(({ player, qualified }) => (qualified ? player : []));
const playOffs = ({ fixtures }: Story) => fixtures.filter(({ section }) => section === 'play-off');

describe('twelve seeds in groups and a knockout', () => {
  it('are dealt to A 1 6 7 12, B 2 5 8 11 and C 3 4 9 10', () => {
    const tables = groupTablesOf(groupsPlayed(12).state);
    expect(tables.map(({ group, rows }) => `${group} ${rows.map(({ player }) => player).join(' ')}`)).toEqual([
      'A p1 p6 p7 p12',
      'B p2 p5 p8 p11',
      'C p3 p4 p9 p10',
    ]);
  });

  it('meet as A1-bye, B2-C2, B1-bye and C1-A2', () => {
    expect(pairsIn(drawn(12), 4)).toEqual(['p1-', 'p5-p4', 'p2-', 'p3-p6']);
  });

  it('finish by the knockout, and then share places by their place in the group', () => {
    const story = drawn(12).when(playOut());
    expect(story.ranks).toEqual({
      ...{ p1: 1, p2: 2, p3: 3, p4: 3, p5: 5, p6: 5 },
      ...{ p7: 7, p8: 7, p9: 7, p10: 10, p11: 10, p12: 10 },
    });
    expect(story.standingOf('p1')).toMatchObject({ group: 'A', won: 5, points: 5 });
    expect(placingsOf(story.state).find(({ player }) => player === 'p8')).toMatchObject({ place: 7, sharedBy: 3 });
  });

  it('give the table of the groups after a group round, also when the knockout is over', () => {
    const story = drawn(12).when(playOut());
    expect(story.standingsAfter(3).map(({ rank }) => rank)).toEqual([1, 1, 1, 4, 4, 4, 7, 7, 7, 10, 10, 10]);
    expect(story.standingsAfter(4).find(({ player }) => player === 'p1')).toMatchObject({ won: 3, out: false });
  });
});

describe('setting up groups', () => {
  it('ranks a backgammon group by point difference, and others by Sonneborn-Berger', () => {
    expect(given(setUp(FORMAT, 8, { kind: 'backgammon' })).state.rules.tiebreaks).toEqual(['DE', 'PD']);
    expect(given(setUp(FORMAT, 8)).state.rules.tiebreaks).toEqual(['DE', 'SB']);
  });

  it('refuses to share a place that goes up', () => {
    expect(given().refusalOf(setUp(FORMAT, 8, { tieRule: 'shared' }))).toBe('tie-rule-not-for-format');
  });

  it('refuses impossible groups at the set-up, or with check-in at the start', () => {
    expect(given().refusalOf(setUp(FORMAT, 5, { groups: 3 }))).toBe('too-many-groups');
    const listed = given(setUp(FORMAT, 8, { groups: 3, checkIn: true }), register('p1', true), register('p2', true));
    expect(listed.refusalOf(publish())).toBe('too-many-groups');
  });

  it('makes the groups and the rounds for those who checked in', () => {
    const here = ['p1', 'p2', 'p3', 'p4', 'p5', 'p6'].map((player) => register(player, true));
    const story = given(setUp(FORMAT, 12, { checkIn: true }), ...here, publish());
    expect(groupTablesOf(story.state)).toHaveLength(2);
    expect(story.plannedRounds).toBe(5);
  });

  it('records the seed of lots within the rows', () => {
    expect(given(start(FORMAT, 8, { rowLots: true })).recorded('drawn')).toMatchObject([
      { lot: null, planLot: expect.stringMatching(/^[0-9a-f]{64}$/) },
    ]);
  });

  it("leaves one format's new rules out of another's set-up", () => {
    expect(given(setUp('knockout', 8, { advance: 3 })).state.rules).not.toHaveProperty('advance');
  });
});

describe("the knockout's draw", () => {
  it('waits for the arbiter after the last group game', () => {
    const story = groupsPlayed();
    expect(story.open).toEqual([]);
    expect(nextStepOf(story.state)).toBe('pair');
  });

  it('is refused while a group game has no result', () => {
    expect(given(start(FORMAT, 8), nextRound(), nextRound()).refusalOf(publish())).toBe('stage-unfinished');
  });

  it.each<[string, Step, string]>([
    ['a second draw', publish(), 'nothing-to-pair'],
    ['voiding a group round', voidRound(3, 'Why'), 'stage-closed'],
    ['other tie-breaks', changeRules({ tiebreaks: ['WIN'] }, 'Why'), 'stage-closed'],
    ['a late entry', enterLate('p9'), 'no-place-left'],
    ['reopening a group game', undo('r3b1'), 'nothing-to-undo'],
  ])('rules out %s', (_, step, code) => {
    expect(drawn(7).refusalOf(step)).toBe(code);
  });

  it('opens matches that need a winner', () => {
    expect(drawn().when(result('r4b1', { winner: null })).events).toEqual(['match-drawn', 'fixture-opened']);
  });
});

describe('a tie for a place that goes up', () => {
  const levelForSecond = (rules: Rules = {}) =>
    groupsPlayed(8, { tiebreaks: [], ...rules }).when(correct('p4', 'p5', null));

  it('is settled by a recorded lot', () => {
    const story = levelForSecond();
    expect(story.events).toEqual(['result-recorded', 'lot-drawn']);
    expect(tableOf(story, 'A').rows.map(({ rank, decidedBy }) => `${rank} ${decidedBy}`)).toEqual([
      '1 null',
      '2 lot',
      '3 lot',
      '4 null',
    ]);
  });

  it('is settled by a play-off before the knockout can be drawn', () => {
    const story = levelForSecond({ tieRule: 'play-off' });
    expect(story.open).toMatchObject([{ section: 'play-off', players: ['p4', 'p5'] }]);
    expect(goingUp(story, 'A')).toEqual(['p1']);
    expect(story.refusalOf(publish())).toBe('stage-unfinished');
    expect(pairsIn(story.when(win('p5'), publish()), 4)).toEqual(['p1-p3', 'p2-p5']);
  });

  it('keeps its play-off when the loser goes home', () => {
    const story = levelForSecond({ tieRule: 'play-off' }).when(win('p5'), withdraw('p4'));
    expect(playOffs(story)).toMatchObject([{ winner: 'p5' }]);
  });

  it('goes to a lot when nobody comes to the play-off', () => {
    const story = levelForSecond({ tieRule: 'play-off' });
    const deserted = story.when(result(story.openIds[0]!, { type: 'double-forfeit', winner: null }));
    expect(deserted.events).toContain('lot-drawn');
    expect(goingUp(deserted, 'A')).toHaveLength(2);
  });

  it('has a play-off in each group that needs one', () => {
    const story = given(start(FORMAT, 4, { groups: 2, advance: 1, tieRule: 'play-off' }), allDraw());
    expect(story.open.map(({ players }) => players.join('-'))).toEqual(['p1-p4', 'p2-p3']);
  });

  it('is not drawn for places that stay behind', () => {
    const story = groupsPlayed(8, { tiebreaks: [] }).when(correct('p5', 'p8', null));
    expect(story.events).toEqual(['result-recorded']);
    expect(tableOf(story, 'A').rows.map(({ rank }) => rank)).toEqual([1, 2, 3, 3]);
  });
});

describe('correcting a group game after the draw', () => {
  const fifthGoesUp = (dependents?: 'keep' | 'void') => correct('p4', 'p5', 'p5', dependents);

  it('redraws a knockout that has no result, and leaves its other match alone', () => {
    const before = drawn();
    const after = before.when(fifthGoesUp());
    expect(pairsIn(after, 4)).toEqual(['p1-p3', 'p2-p5']);
    expect(after.fixture('r4b1').match).toBe(before.fixture('r4b1').match);
  });

  it.each<[string, Step]>([
    ['the match at stake has a result', win('p4')],
    ['another match has a result', win('p1')],
    ['a match has begun online', beginOnline('r4b2')],
  ])('keeps the knockout by default when %s', (_, play) => {
    const story = drawn().when(play, fifthGoesUp());
    expect(pairsIn(story, 4)).toEqual(['p1-p3', 'p2-p4']);
    expect(story.fixture(meeting(story, 'p4', 'p5')).kept).toBe(true);
    expect(tableOf(story, 'A').kept).toBe(true);
    expect(goingUp(story, 'A')).toEqual(['p1', 'p4']);
  });

  it('voids only the matches that rest on the changed place, when the director says so', () => {
    const story = drawn().when(playOut(), fifthGoesUp('void'));
    expect(story.status).toBe('running');
    expect(story.fixture('r4b1').winner).toBe('p1');
    expect(story.fixture('r4b2')).toMatchObject({ status: 'open', players: ['p2', 'p5'] });
    expect(story.fixture('r5b1').status).toBe('waiting');
  });

  it('is undone with the qualifiers and the voided results', () => {
    const before = drawn().when(playOut());
    const after = before.when(fifthGoesUp('void'), takeBack('p4', 'p5'));
    expect(after.status).toBe('finished');
    expect(after.standings).toEqual(before.standings);
    expect(after.fixture('r5b1').match).toBe(before.fixture('r5b1').match);
  });

  it('is undone without touching a knockout that was kept', () => {
    const story = drawn().when(win('p4'), fifthGoesUp()).when(takeBack('p4', 'p5'));
    expect(story.events).toEqual(['result-undone']);
    expect(tableOf(story, 'A').kept).toBe(false);
  });

  it('touches nothing when the same players go up', () => {
    const story = drawn()
      .when(win('p1'))
      .when(correct('p5', 'p8', 'p8', 'void'));
    expect(story.events).toEqual(['result-recorded']);
    expect(story.fixture(meeting(story, 'p5', 'p8')).kept).toBe(false);
  });

  it("leaves another group's kept correction as it is", () => {
    const story = drawn().when(win('p4'), fifthGoesUp(), correct('p3', 'p6', 'p6', 'void'));
    expect(pairsIn(story, 4)).toEqual(['p1-p6', 'p2-p4']);
  });

  describe('so that a play-off is needed', () => {
    const before = () => drawn(8, { tiebreaks: [], tieRule: 'play-off' }).when(win('p1'), win('p2'));
    const waiting = () => before().when(correct('p4', 'p5', null, 'void'));

    it('holds the place open until that is played', () => {
      expect(waiting().fixture('r4b2')).toMatchObject({ status: 'waiting', players: ['p2', null] });
      expect(waiting().when(win('p5')).fixture('r4b2')).toMatchObject({ status: 'open', players: ['p2', 'p5'] });
    });

    it('is undone with the play-off', () => {
      const story = waiting().when(takeBack('p4', 'p5'));
      expect(playOffs(story)).toEqual([]);
      expect(story.fixture('r4b2').winner).toBe('p2');
    });

    it('holds no play-off when the knockout is kept', () => {
      expect(playOffs(before().when(correct('p4', 'p5', null)))).toEqual([]);
    });

    it('cannot keep the knockout against a further correction until it is played', () => {
      expect(waiting().refusalOf(correct('p1', 'p4', 'p4'))).toBe('play-off-first');
    });
  });
});

describe('leaving', () => {
  it('a group before half of its games annuls them, in that group alone', () => {
    const story = given(start(FORMAT, 8), nextRound(), withdraw('p4'), playOut());
    expect(tableOf(story, 'A').rows.map(({ player, points }) => `${player} ${points}`)).toEqual([
      'p1 2',
      'p5 1',
      'p8 0',
    ]);
    expect(tableOf(story, 'B').rows).toHaveLength(4);
  });

  it('before the draw sends the next in the table up', () => {
    expect(pairsIn(groupsPlayed().when(withdraw('p1'), publish()), 4)).toEqual(['p4-p3', 'p2-p5']);
  });

  it('gives a bye where a group has too few left', () => {
    const story = groupsPlayed().when(withdraw('p1'), withdraw('p4'), withdraw('p5'), publish());
    expect(story.fixture('r4b2')).toMatchObject({ bye: true, winner: 'p2' });
  });

  it('after the draw forfeits the match, and nobody else goes up', () => {
    const story = drawn().when(withdraw('p4'));
    expect(story.fixture('r4b2')).toMatchObject({ winner: 'p2', result: { type: 'forfeit' } });
    expect(goingUp(story, 'A')).toEqual(['p1', 'p4']);
  });

  it('after the draw has no part in a later correction', () => {
    const story = drawn()
      .when(win('p2'), withdraw('p4'))
      .when(correct('p5', 'p8', 'p8', 'void'));
    expect(story.events).toEqual(['result-recorded']);
  });

  it('and coming back after the draw reopens no group game', () => {
    const story = given(start(FORMAT, 8), withdraw('p8'), nextRound(), nextRound(), nextRound());
    expect(story.when(bringBack('p8')).events).toEqual(['entry-changed']);
  });

  it('by disqualification puts a finalist below those who stayed in the groups', () => {
    const story = drawn().when(playOut(), disqualify('p1'));
    expect(story.ranks).toEqual({ p2: 1, p3: 2, p4: 2, p5: 4, p6: 4, p7: 6, p8: 6, p1: 8 });
  });
});

it('puts a late entrant into a group of odd size, with the missed game to make up', () => {
  const story = given(start(FORMAT, 7), nextRound(), enterLate('p8'));
  expect(story.fixturesOf('p8').map(({ status }) => status)).toEqual(['open', 'open', 'waiting']);
  expect(story.when(playOut()).standingOf('p8')).toMatchObject({ group: 'A', lost: 3 });
});

it('cancels the knockout when the groups are finished early, and brings it back with the rounds', () => {
  const story = given(start(FORMAT, 8), seedsWin(), finishEarly('Closing time'));
  expect(story.status).toBe('finished');
  expect(story.champion).toBeNull();
  expect(story.when(changeRules({ rounds: 5 }, 'Open again'), playOut()).champion).toBe('p1');
});

it("plays each round at its own length, and a group's play-off at the length of the groups", () => {
  const story = given(start(FORMAT, 4, { groups: 2, advance: 1, tieRule: 'play-off', lengths: [2, 6] }), allDraw());
  expect(story.open.map(({ length }) => length)).toEqual([2, 2]);
  expect(story.when(nextRound()).open.map(({ length }) => length)).toEqual([6]);
});
