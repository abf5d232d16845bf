import { chess, type ChessView } from '@scorebook/chess';
import en from './messages/en.json';
import { formatScore } from './scoring';
import { statusOf, type Situation } from './status';
import { speaker, viewAfter } from './testing/views';

const FOOLS_MATE = ['f3', 'e5', 'g4', 'Qh4'];

function status(view: ChessView, changes: Partial<Situation> = {}): (string | null)[] {
  const describeReason = (reason: string): string => `by ${reason}`;
  const usual = { before: null, own: 0, turn: view.turn, recent: false, details: [], describeReason } as const;
  return statusOf({ view, names: ['Anna', 'Ben'], ...usual, ...changes }).map(speaker(en.status));
}

describe('the status of a series', () => {
  const start = viewAfter<ChessView>(chess, {});

  it('addresses a player, and names the players for anyone else', () => {
    expect(status(start)).toEqual(['Your move']);
    expect(status(start, { own: null })).toEqual(['Anna to move']);
  });

  it('tells an offer and its refusal, but no refusal in a replay', () => {
    const offered = { ...start, drawOffer: 1 } as const;
    expect(status(offered)).toContain('Ben offers a draw');
    expect(status(start, { before: offered, own: 1 })).toContain('Anna declined the draw');
    expect(status({ ...start, moves: [] }, { before: offered })).toEqual(['Your move']);
  });

  it('tells how a game ended, also once the next has begun', () => {
    expect(status(viewAfter(chess, {}, ...FOOLS_MATE))).toEqual(['Ben won by checkmate']);
    expect(status(viewAfter(chess, { length: 2 }, ...FOOLS_MATE), { recent: true })).toEqual([
      'Ben to move',
      'Game 1: Ben won by checkmate',
    ]);
  });

  it.each([
    ['gameResult', 1, 'checkmate', 'Won by checkmate'],
    ['gameResult', 0.5, 'time-draw', 'Drawn'],
    ['gameResult', 0, 'double-forfeit', 'Forfeited by both'],
    ['steps.win', 1, 'time', 'Wins on time'],
    ['steps.draw', 0.5, 'agreement', 'Draw by agreement'],
  ])('words %s for %s point and %s', (key, points, reason, words) => {
    expect(speaker(en)({ key, values: { points, reason } })).toBe(words);
  });

  it('writes half points as a fraction', () => {
    expect([0, 0.5, 2, 10.5].map(formatScore)).toEqual(['0', '½', '2', '10½']);
  });
});
