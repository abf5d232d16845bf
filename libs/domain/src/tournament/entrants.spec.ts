import {
  checkOwnEntry,
  entrantOf,
  matchPlayersOf,
  placingsOf,
  stateWith,
  takeRatings,
  TournamentDecision,
} from '../index';
import { given, playOut, setUp, start } from './cases/testing';
import type { Story } from './cases/testing/story';

/** No event gives an entrant an id of its own yet, so the state is changed by hand. */
function withAnnAsP1({ state }: Story) {
  return stateWith(state, { entries: { ...state.entries, p1: { ...state.entries['p1']!, persons: ['ann'] } } });
}

describe("an entrant whose id is not its person's", () => {
  const state = withAnnAsP1(given(setUp('knockout', 2)));

  it('sends its person to the match, and gets the result back', () => {
    expect(matchPlayersOf(state, ['p1', 'p2'])).toEqual(['ann', 'p2']);
    expect(entrantOf(state, 'ann')).toBe('p1');
  });

  it('is managed by its person, and not by someone who has its id', () => {
    expect(checkOwnEntry(state, { id: 'ann', role: 'player' }, 'p1').ok).toBe(true);
    expect(checkOwnEntry(state, { id: 'p1', role: 'player' }, 'p1')).toMatchObject({
      refusal: { code: 'not-your-entry' },
    });
  });

  it("is seeded by its person's rating", () => {
    const { events } = takeRatings(new TournamentDecision(state, 'seed'), new Map([['ann', 1800]]));
    expect(events).toEqual([{ type: 'tournament.ratings-taken', data: { ratings: { p1: 1800 } } }]);
  });

  it('earns its person the season points', () => {
    const finished = withAnnAsP1(given(start('knockout', 2), playOut()));
    expect(placingsOf(finished)[0]).toEqual({ player: 'ann', place: 1, sharedBy: 1 });
  });
});
