import { changeEntry, changeRules, draw, enterLate, given, publish, setUp, start, win, withdraw } from './testing';

describe.each(['swiss', 'lives', 'round-robin', 'knockout'])('in a %s with fewer tables than games', (format) => {
  const twoTables = () => given(start(format, 8, { tables: 2 }));

  it('a game is called only when a table is free', () => {
    expect(twoTables().tables).toEqual({ r1b1: 1, r1b2: 2, r1b3: null, r1b4: null });
  });

  it('a result calls the next game to its table', () => {
    expect(twoTables().when(win('p1')).tables).toEqual({ r1b2: 2, r1b3: 1, r1b4: null });
  });

  it('a table that is added is used at once', () => {
    expect(twoTables().when(changeRules({ tables: 3 })).tables).toMatchObject({ r1b3: 3 });
  });
});

describe('a fixed table', () => {
  const withOne = () => given(setUp('knockout', 7, { tables: 2 }), changeEntry('p3', { table: 1 }), publish());

  it('is kept for its player, though an earlier match has to wait', () => {
    expect(withOne().tables).toEqual({ r1b2: 2, r1b3: null, r1b4: 1 });
  });

  it('stays in use when a late entrant’s match joins the queue', () => {
    expect(withOne().when(win('p4'), enterLate('late')).tables).toEqual({ r1b1: null, r1b3: 2, r1b4: 1 });
  });

  it('goes to others once its player has withdrawn', () => {
    expect(withOne().when(withdraw('p3')).tables).toEqual({ r1b2: 2, r1b3: 1 });
  });

  it('is shared when the hall has no other', () => {
    const cup = given(setUp('knockout', 4, { tables: 1 }), changeEntry('p2', { table: 1 }), publish());
    expect(cup.tables).toEqual({ r1b1: 1, r1b2: null });
  });
});

it('the replay of a drawn match stays at its table', () => {
  expect(given(start('knockout', 4, { tables: 1 })).when(draw('r1b1')).tables).toEqual({ r1b1: 1, r1b2: null });
});

it('a league calls nobody to a table', () => {
  expect(given(start('round-robin', 4, { league: true, tables: 2 })).events).not.toContain('fixture-called');
});
