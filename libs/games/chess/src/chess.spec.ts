import type { Chance, GameAction, Seat, SettingsRequest } from '@scorebook/games-core';
import type { SeriesFact } from '@scorebook/series';
import { chess } from './chess';
import { readPgn } from './testing/pgn';
import { answerOf, valueOf } from './testing/plays';

const chance: Chance = { dice: () => [1, 2], lot: (n) => 100 + n };

function table(request: SettingsRequest = {}) {
  let state = chess.start(valueOf(chess.settings(request)));
  const record = (facts: readonly SeriesFact[]): void => {
    state = facts.reduce(chess.evolve, state);
    const next = chess.advance(state, chance);
    if (next.length > 0) record(next);
  };
  const act = (seat: Seat, action: GameAction): string | undefined => {
    const decided = chess.decide(state, seat, action, chance);
    if (!decided.ok) return decided.refusal.code;
    record(decided.value);
    return undefined;
  };
  const play = (moves: string): void => {
    for (const move of moves.split(' ')) expect(act(chess.toAct(state)!, { type: 'move', move })).toBeUndefined();
  };
  record([]);
  return { act, play, record, state: () => state, outcome: () => chess.outcome(state) };
}

describe('a chess match', () => {
  it('ends at mate, and refuses a move out of turn or after the end', () => {
    const { act, play, outcome } = table();
    expect(act(1, { type: 'move', move: 'e5' })).toBe('not-your-turn');
    play('f3 e5 g4 Qh4');
    expect(outcome()).toEqual({ winner: 1, reason: 'checkmate' });
    expect(act(0, { type: 'resign' })).toBe('no-game-in-play');
  });

  it('lets an offer stand over one’s own move, and lapse with the opponent’s', () => {
    const { act, play, outcome } = table();
    act(0, { type: 'offer-draw' });
    expect(act(0, { type: 'accept-draw' })).toBe('no-draw-offer');
    play('e4 e5');
    expect(act(1, { type: 'accept-draw' })).toBe('no-draw-offer');
    act(0, { type: 'offer-draw' });
    act(1, { type: 'decline-draw' });
    expect(act(0, { type: 'offer-draw' })).toBe('draw-offered-lately');
    play('Nf3');
    act(1, { type: 'offer-draw' });
    play('Nc6');
    act(0, { type: 'accept-draw' });
    expect(outcome()).toEqual({ winner: null, reason: 'agreement' });
  });

  it('lists and grants a claim that depends on a move', () => {
    const { act, play, state } = table();
    play('Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1');
    const claims = chess.actions(state(), 1).filter(({ type }) => type === 'claim-draw');
    expect(claims).toEqual([{ type: 'claim-draw', move: 'Ng8' }]);
    expect(act(1, { type: 'claim-draw' })).toBe('no-draw-to-claim');
    expect(act(1, { type: 'claim-draw', move: 'e5' })).toBe('no-draw-to-claim');
    act(1, claims[0]!);
    expect(chess.view(state())).toMatchObject({ ply: 8, lastGame: { reason: 'threefold', repeated: [0, 4, 8] } });
  });

  it('alternates colours, and plays each Chess960 start twice', () => {
    const { act, state, outcome } = table({ variant: 'chess960', length: 3 });
    const starts = ([0, 1, 1] as const).map((loser) => {
      const { turn, opening } = chess.view(state());
      act(loser, { type: 'resign' });
      return { turn, opening };
    });
    expect(starts).toEqual([
      { turn: 0, opening: 100 },
      { turn: 1, opening: 100 },
      { turn: 0, opening: 101 },
    ]);
    expect([chess.score(state()), outcome()]).toEqual([[4, 2], { winner: 0, reason: 'points' }]);
  });

  it.each([
    [0, { winner: null, reason: 'time-draw' }],
    [1, { winner: 0, reason: 'time' }],
  ] as const)('judges the flag of seat %d by the opponent’s material', (seat, expected) => {
    const { record, state, outcome } = table({ position: '7k/8/8/8/8/8/8/KR6 w' });
    record(chess.timeOut(state(), seat)!);
    expect(outcome()).toEqual(expected);
  });

  it.each([
    [{ variant: 'atomic' }, 'unsupported-variant'],
    [{ options: { ballot: true } }, 'chess-has-no-options'],
    [{ position: '7k/8/8/8/8/8/8/K7 w' }, 'position-is-final'],
  ])('refuses the settings %j', (request, code) => {
    expect(answerOf(chess.settings(request))).toBe(code);
  });
});

describe('joining the games of a file', () => {
  const game = (white: string, black: string): string => `[White "${white}"]\n[Black "${black}"]\n1. e4 (1. d4) 1-0\n`;

  it('seats the players as the first game does', () => {
    const match = valueOf(chess.joinMatches!(readPgn(game('Anna', 'Bence') + game('Bence', 'Anna').repeat(2))));
    const state = match.games.flatMap(({ facts }) => facts).reduce(chess.evolve, chess.start(match.settings));
    expect([chess.score(state), chess.outcome(state)]).toEqual([[2, 4], match.outcome]);
    expect(match.games[1]?.annotations?.[1]?.variations).toEqual([[{ fact: { type: 'moved', seat: 1, move: 'd4' } }]]);
  });

  it('refuses a game of other players', () => {
    const joined = chess.joinMatches!(readPgn(game('Anna', 'Bence') + game('Anna', 'Csilla')));
    expect(answerOf(joined)).toBe('games-of-other-players');
  });
});
