import { findRules } from '@scorebook/games';
import type { Seat } from '@scorebook/games-core';
import {
  act,
  actionsOf,
  arrangeRematch,
  match,
  openMatch,
  whyUnrated,
  type MatchEvent,
  type MatchState,
} from '../index';

const BARE_BLACK_KING = '4k3/8/8/8/8/8/4P3/4K3 w - - 0 1';
const ONE_MOVE_FROM_A_WALL = '4k3/8/8/p1p1p1p1/P1P1P3/6P1/8/4K3 w - - 0 1';
const FOOLS_MATE = 'f3 e5 g4 Qh4#';

/** A word is a move by the player on turn, or a seat and an action, as in `0:resign`. */
function played(
  version: number,
  script: string,
  { kind = 'chess', ...request }: { kind?: string; length?: number; position?: string } = {},
) {
  const game = findRules(kind, version)!;
  const settings = game.settings(request);
  if (!settings.ok) throw new Error(settings.refusal.code);
  const fold = (from: MatchState | null, events: MatchEvent[]) =>
    events.reduce(
      (state, event) =>
        match.evolve(state, event, {
          stream: 'match:m',
          version: (state?.version ?? 0) + 1,
          at: '2027-01-01T10:00:00.000Z',
          actor: 'a',
        }),
      from,
    )!;
  let state = fold(null, openMatch({ game, settings: settings.value, players: ['a', 'b'] }, '', 0));
  for (const word of script.match(/\S+/g) ?? []) {
    const [seat, type] = word.split(':');
    const player = state.players[type ? (Number(seat) as Seat) : game.toAct(state.play)!];
    const action = type ? { type } : { type: 'move', move: word };
    const events = act(state, {
      actor: { id: player, role: 'player' },
      player,
      version: state.version,
      action,
      now: 0,
      serverSeed: null,
    });
    if (!events.ok) throw new Error(events.refusal.code);
    state = fold(state, events.value);
  }
  return state;
}

const result = (winner: Seat | null, reason: string, ...score: number[]) => ({ winner, reason, score });

it.each([
  [
    'resigning to a bare king',
    '0:resign',
    { position: BARE_BLACK_KING },
    result(1, 'resignation', 0, 2),
    result(null, 'resignation-draw', 1, 1),
  ],
  [
    'resigning with a bare king',
    '1:resign',
    { position: BARE_BLACK_KING },
    result(0, 'resignation', 2, 0),
    result(0, 'resignation', 2, 0),
  ],
  [
    'conceding a game to a bare king',
    '0:concede',
    { position: BARE_BLACK_KING },
    result(1, 'conceded', 0, 0),
    result(null, 'resignation-draw', 1, 1),
  ],
  [
    'conceding to a bare king with games to come',
    '0:concede',
    { position: BARE_BLACK_KING, length: 3 },
    result(1, 'conceded', 0, 0),
    result(1, 'conceded', 1, 1),
  ],
  ['locking the pawns', 'g4', { position: ONE_MOVE_FROM_A_WALL }, null, result(null, 'dead-position', 1, 1)],
  [
    'conceding in game 2',
    `${FOOLS_MATE} e4 0:concede`,
    { length: 3 },
    result(1, 'conceded', 0, 2),
    result(1, 'conceded', 0, 4),
  ],
  [
    'conceding the last game while ahead',
    `${FOOLS_MATE} e4 1:concede`,
    { length: 2 },
    result(0, 'conceded', 0, 2),
    result(0, 'conceded', 2, 2),
  ],
  [
    'conceding at draughts',
    '1:resign 1:concede',
    { kind: 'draughts', length: 3 },
    result(0, 'conceded', 2, 0),
    result(0, 'conceded', 4, 0),
  ],
])('judges %s by the match’s own rules version', (_, script, request, first, second) => {
  expect([played(1, script, request).result, played(2, script, request).result]).toEqual([first, second]);
});

it.each(['', 'e4', FOOLS_MATE])('agrees no draw in a chess game before each has moved: after "%s"', (moves) => {
  const mayOffer = (state: MatchState) => actionsOf(state, 0).some(({ type }) => type === 'offer-draw');
  expect([1, 2].map((version) => mayOffer(played(version, moves, { length: 2 })))).toEqual([true, false]);
  expect(() => played(2, `${moves} 0:offer-draw`, { length: 2 })).toThrow('draw-before-moves');
});

it('agrees a draw once each has moved', () => {
  expect(played(2, 'e4 e5 0:offer-draw 1:accept-draw').result).toEqual(result(null, 'agreement', 1, 1));
});

it.each([
  ['0:resign', {}, 'one-sided'],
  ['e4 1:resign', {}, 'one-sided'],
  ['e4 0:concede', {}, 'one-sided'],
  ['11-15 1:resign', { kind: 'draughts' }, 'one-sided'],
  ['e4 1:resign e4 0:resign', { length: 2 }, 'one-sided'],
  ['e4 e5 1:resign', {}, null],
  [`${FOOLS_MATE} 0:concede`, { length: 2 }, null],
])('rates "%s" %j only if both moved in a game, and as before under the first rules', (script, request, why) => {
  expect([1, 2].map((version) => whyUnrated(played(version, script, request)))).toEqual([null, why]);
});

it('plays the rematch of an old match under the rules in force', () => {
  expect(arrangeRematch(played(1, '0:resign'), { id: 'a', role: 'player' })).toMatchObject({
    value: { game: { rulesVersion: 2 } },
  });
});
