import {
  allDraw,
  bringBack,
  changeEntry,
  disqualify,
  draftRound,
  given,
  nextRound,
  playOut,
  publish,
  seedsWin,
  setUp,
  start,
  win,
  withdraw,
  withdrawSelf,
} from './testing';

describe.each(['swiss', 'lives'])('a player who withdraws from a %s', (format) => {
  const inRoundTwo = () => given(start(format, 8, { rounds: 4, lives: 3 }), nextRound());

  it('keeps the game that is already paired, for the arbiter to rule on', () => {
    expect(inRoundTwo().when(withdraw('p1')).gameOf('p1', 2)).toMatchObject({ status: 'open' });
  });

  it('forfeits that game if the arbiter says so', () => {
    const cup = inRoundTwo().when(changeEntry('p1', { status: 'withdrawn', forfeit: true }));
    const { players, result } = cup.gameOf('p1', 2)!;
    expect(result).toMatchObject({ type: 'forfeit', winner: players.find((player) => player !== 'p1') });
  });

  it('is left out when the round is paired again, which changes no earlier round', () => {
    const before = inRoundTwo();
    const after = before.when(withdraw('p1'), draftRound('current'), publish('One player left'));
    expect(after.gameOf('p1', 2)).toBeUndefined();
    expect(after.round(1)).toEqual(before.round(1));
    expect(after.recorded('round-published')).toMatchObject([{ round: 2, note: 'One player left' }]);
  });

  it('is not paired in later rounds', () => {
    expect(given(start(format, 6), withdraw('p6')).when(nextRound()).gameOf('p6', 2)).toBeUndefined();
  });

  it('is paired again on returning, with nothing for the missed round', () => {
    const cup = given(start(format, 8, { rounds: 4, lives: 3 }), withdraw('p1'), nextRound());
    const back = cup.when(bringBack('p1'), nextRound());
    expect(back.gameOf('p1', 3)).toBeDefined();
    expect(back.roundsOf('p1')?.[1]).toEqual({ type: 'bye', bye: 'zero' });
  });
});

describe('a player who leaves a league of five', () => {
  const league = { league: true, scoring: { win: 2, draw: 1, loss: 0 } };
  const afterWins = (count: number) => given(start('round-robin', 5, league), ...Array(count).fill(win('p1')));
  const sum = (points: Record<string, number>) => Object.values(points).reduce((total, each) => total + each);

  describe('after one of four games', () => {
    it('leaves the standings', () => {
      expect(afterWins(1).when(withdraw('p1')).standingOf('p1')).toBeUndefined();
    });

    it('keeps that game on record, and has the others cancelled', () => {
      const games = afterWins(1).when(withdraw('p1')).fixturesOf('p1');
      expect(games.filter(({ result }) => result)).toMatchObject([{ winner: 'p1' }]);
      expect(games.filter(({ cancelled }) => cancelled)).toHaveLength(3);
    });

    it('leaves the other four to finish with the points of their own six games', () => {
      const cup = afterWins(1).when(withdraw('p1'), allDraw());
      expect(cup.status).toBe('finished');
      expect(cup.points).toEqual({ p2: 3, p3: 3, p4: 3, p5: 3 });
    });

    it('has the cancelled games reopened on returning', () => {
      const cup = afterWins(1).when(withdraw('p1'), allDraw(), bringBack('p1'));
      expect(cup.status).toBe('running');
      expect(cup.standingOf('p1')).toMatchObject({ points: 2, remaining: 3 });
    });
  });

  describe('after two of four games', () => {
    it('stays in the standings', () => {
      expect(afterWins(2).when(withdraw('p1')).standingOf('p1')).toMatchObject({ points: 4, status: 'withdrawn' });
    });

    it('forfeits the other two', () => {
      const games = afterWins(2).when(withdraw('p1')).fixturesOf('p1');
      expect(games.map(({ result }) => result?.type)).toEqual(['played', 'played', 'forfeit', 'forfeit']);
    });

    it('leaves the league to finish with the points of all ten games', () => {
      const cup = afterWins(2).when(withdraw('p1'), allDraw());
      expect(cup.status).toBe('finished');
      expect(sum(cup.points)).toBe(20);
    });
  });
});

it('a player who leaves a round robin after half of their games forfeits each later one as it is published', () => {
  const cup = given(start('round-robin', 4), nextRound(), seedsWin(), withdraw('p1'));
  expect(cup.gameOf('p1', 3)).toMatchObject({ status: 'waiting' });
  expect(cup.when(publish()).gameOf('p1', 3)).toMatchObject({ result: { type: 'forfeit' } });
});

describe.each(['knockout', 'double-elimination', 'consolation'])('a player who withdraws from a %s', (format) => {
  it('forfeits the open match', () => {
    const cup = given(start(format, 4)).when(withdraw('p1'));
    expect(cup.fixture('r1b1').result).toMatchObject({ type: 'forfeit', winner: 'p4' });
  });

  it('takes no second chance', () => {
    const cup = given(start(format, 4)).when(withdraw('p1'), playOut());
    expect(cup.fixturesOf('p1')).toMatchObject([{ id: 'r1b1' }]);
  });

  it('forfeits the next match when it opens', () => {
    const cup = given(start(format, 4), win('p1'), withdraw('p1')).when(win('p2'));
    expect(cup.fixture('r2b1').result).toMatchObject({ type: 'forfeit', winner: 'p2' });
  });

  it('plays on after returning, if no match was forfeited yet', () => {
    const cup = given(start(format, 4), win('p1'), withdraw('p1')).when(bringBack('p1'), win('p2'));
    expect(cup.fixture('r2b1')).toMatchObject({ status: 'open', players: ['p1', 'p2'] });
  });

  it('does not get a forfeited match back by returning', () => {
    expect(given(start(format, 4), withdraw('p1')).when(bringBack('p1')).fixture('r1b1').winner).toBe('p4');
  });
});

describe('a disqualification', () => {
  it('needs a reason', () => {
    const cup = given(start('double-elimination', 4));
    expect(cup.refusalOf(changeEntry('p1', { status: 'disqualified' }))).toBe('disqualification-needs-reason');
  });

  it('needs a reason to be lifted', () => {
    const cup = given(start('swiss', 4), disqualify('p1'));
    expect(cup.refusalOf(bringBack('p1'))).toBe('disqualification-needs-reason');
  });

  it.each(['swiss', 'lives', 'knockout'])('forfeits the open game of a %s', (format) => {
    expect(given(start(format, 4)).when(disqualify('p1')).gameOf('p1', 1)?.result?.type).toBe('forfeit');
  });

  it('takes a player out of both halves of a double elimination at once', () => {
    const cup = given(start('double-elimination', 4)).when(disqualify('p1'), playOut());
    expect(cup.fixturesOf('p1')).toMatchObject([{ id: 'r1b1' }]);
    expect(cup.standings.at(-1)).toMatchObject({ player: 'p1', rank: 4, status: 'disqualified' });
  });

  it.each(['swiss', 'lives', 'round-robin', 'knockout', 'double-elimination', 'consolation'])(
    'ranks the winner of a finished %s last',
    (format) => {
      const cup = given(start(format, 4, { lives: 1 }), playOut()).when(disqualify('p1'));
      expect(cup.standings.at(-1)).toMatchObject({ player: 'p1', rank: 4 });
    },
  );
});

describe('withdrawing from one’s own phone', () => {
  it('counts at once, and leaves a Swiss game that is already paired', () => {
    const cup = given(start('swiss', 4)).when(withdrawSelf('p1'));
    expect(cup.statusOf('p1')).toBe('withdrawn');
    expect(cup.gameOf('p1', 1)).toMatchObject({ status: 'open' });
  });

  it('changes nothing the second time', () => {
    expect(given(start('swiss', 4), withdrawSelf('p1')).when(withdrawSelf('p1')).events).toEqual([]);
  });

  it('is no way out of a disqualification', () => {
    expect(given(start('swiss', 4), disqualify('p1')).refusalOf(withdrawSelf('p1'))).toBe('entry-disqualified');
  });

  it('is refused after the finish', () => {
    expect(given(start('knockout', 2), playOut()).refusalOf(withdrawSelf('p1'))).toBe('not-running');
  });
});

it('nobody can be withdrawn before the start', () => {
  expect(given(setUp('swiss', 4)).refusalOf(withdraw('p1'))).toBe('not-running');
});

it('someone who is not entered cannot be withdrawn', () => {
  expect(given(start('swiss', 4)).refusalOf(withdraw('p9'))).toBe('not-entered');
});
