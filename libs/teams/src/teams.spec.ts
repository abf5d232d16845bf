import { aheadOnBoards, type FixtureResult } from '@scorebook/domain';
import { teamSetup, type TeamRequest } from './set-up';

const squads = { a: { captain: null, players: ['a1', 'a2'] }, b: { captain: null, players: ['b1', 'b2'] } };
const setUp = (request: Partial<TeamRequest>) =>
  teamSetup({ kind: 'chess', format: 'swiss', players: ['a', 'b'], squads, ...request });

it('has four boards, alternating colours, and a pairing bye that is a draw on every board', () => {
  expect(setUp({})).toMatchObject({
    value: {
      rules: { teams: { colours: 'WBWB', byeTenths: 20, matchTenths: { win: 20, draw: 10, loss: 0, pairingBye: 10 } } },
    },
  });
});

it.each<[Partial<TeamRequest>, string]>([
  [{ format: 'ladder' }, 'format-not-for-teams'],
  [{ accelerated: true }, 'rule-not-for-teams'],
  [{ teamRules: { boards: 3, colours: 'WB' } }, 'colours-not-for-boards'],
  [{ teamRules: { colours: 'BW' } }, 'swiss-starts-with-white'],
  [{ teamRules: { matchPoints: { win: 1, draw: 1, loss: 0 } } }, 'match-points-out-of-order'],
  [{ squads: { ...squads, b: { captain: null, players: ['b1', 'b1'] } } }, 'twice-in-squad'],
  [{ tiebreaks: ['ARO'] }, 'unknown-tiebreak'],
  [{ format: 'round-robin', tiebreaks: ['BH:GP'] }, 'tiebreak-not-for-round-robin'],
])('refuses %j', (request, code) => {
  expect(setUp(request)).toMatchObject({ refusal: { code } });
});

it.each([
  ['the lower board count', [10, 0, 10, 0], false, 0],
  ['the lower board count, though it lost board 1', [0, 10, 10, 5, 5, 0], false, 0],
  ['the highest decisive board', [0, 10, 10, 0], false, 1],
  ['Black on board 1', [5, 5, 5, 5], false, 1],
  ['Black on board 1, at home', [5, 5, 5, 5], true, 0],
])('gives a drawn knockout match to %s', (_, tenths, reversed, seat) => {
  expect(aheadOnBoards({ boards: tenths.map((own) => [own, 10 - own]), reversed } as unknown as FixtureResult)).toBe(
    seat,
  );
});
