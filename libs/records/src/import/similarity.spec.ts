import { eventsAgree, similarityOf } from './similarity';
import { pairUp, repeatsIn } from './pair-up';
import type { MatchDescription, StoredGame } from './match-description';

const WON = { winner: 0, forfeit: false, score: null } as const;
const LOST = { ...WON, winner: 1 } as const;
const LONG = 'Nf3 Nf6 Ng1 Ng8 '.repeat(5);

const game = (changes: Partial<MatchDescription> = {}): MatchDescription => ({
  kind: 'chess',
  variant: 'standard',
  length: 1,
  players: ['a', 'b'],
  playedOn: '2025-10-04',
  event: null,
  round: null,
  time: null,
  link: null,
  moves: 'e4 e5 ',
  unread: '',
  result: WON,
  ...changes,
});
const stored = (changes: Partial<StoredGame> = {}): StoredGame => ({
  ...game(),
  id: 'm',
  fixture: null,
  dateGiven: true,
  playedOnline: false,
  ...changes,
});
const FIXTURE = { tournament: 't', fixture: 'r3b1', section: 'main', round: 3 };
/** Its result was entered on 4 October, with no day given. */
const BOARD = { fixture: FIXTURE, event: 'Club Championship 2025', round: '3', moves: '', dateGiven: false };

function verdict(offered: Partial<MatchDescription>, held: Partial<StoredGame>) {
  const similarity = similarityOf(game(offered), stored(held));
  return similarity ? (similarity.sure ? 'the same' : 'unclear') : 'another';
}

it.each<[string, string, Partial<MatchDescription>, Partial<StoredGame>]>([
  ['a longer version', 'the same', { moves: 'e4 e5 Nf3 ' }, {}],
  ['a version dated by its year', 'the same', { playedOn: '2025' }, {}],
  ['equal moves on another day', 'another', { playedOn: '2025-10-05' }, {}],
  ['equal moves in another round', 'another', { round: '2' }, { round: '1' }],
  ['equal moves at another time', 'another', { time: '18:09' }, { time: '18:01:00' }],
  ['equal moves with the other colours', 'another', { players: ['b', 'a'] }, {}],
  ['equal moves before different unreadable ones', 'another', { unread: '2. Sf3' }, { unread: '2. Lc4' }],
  ['a short equal game of another event', 'another', { event: 'Blitz' }, { event: 'League' }],
  ['a long equal game of another event', 'the same', { event: 'Blitz', moves: LONG }, { event: 'League', moves: LONG }],
  ['a longer game with another result and no round', 'another', { moves: 'e4 e5 Nf3 ', result: LOST }, {}],
  [
    'a longer game with another result in the same round',
    'the same',
    { moves: 'e4 e5 d4 ', result: LOST, round: '1' },
    { round: '1' },
  ],
  ['the moves of a bare result of that day', 'the same', {}, { moves: '' }],
  ['the moves of a bare result of that year', 'another', {}, { moves: '', playedOn: '2025' }],
  ['the return game of a bare result', 'another', { players: ['b', 'a'] }, { moves: '' }],
  ['a game with its date before a correction', 'the same', {}, { playedOn: '2025-11-04', formerDates: ['2025-10-04'] }],
  [
    'a board a day after its moves',
    'the same',
    { moves: '', event: 'Cup', round: '1', playedOn: '2025-10-05' },
    { event: 'Cup', round: '1.2' },
  ],
  [
    'a board of its moves’ day and round, under another event',
    'the same',
    { moves: '', event: 'Cup', round: '1' },
    { event: 'Live games', round: '1' },
  ],
  ['a result of another event on that day', 'another', { moves: '', event: 'Blitz' }, { event: 'League' }],
  ['a board of a result’s month', 'the same', { moves: '', event: 'Cup', playedOn: '2025-10' }, { moves: '' }],
  ['a board of a result’s year', 'another', { moves: '', event: 'Cup', playedOn: '2025' }, { moves: '' }],
])('takes %s for %s game outside a tournament', (_, expected, offered, held) => {
  expect(verdict(offered, held)).toBe(expected);
});

it.each<[string, string, Partial<MatchDescription>, Partial<StoredGame>?]>([
  ['the day alone', 'the same', {}],
  ['a day shortly before the entry', 'the same', { playedOn: '2025-10-02' }],
  ['a day shortly before the entry, with another result', 'another', { playedOn: '2025-10-02', result: LOST }],
  ['the round alone', 'the same', { playedOn: null, round: '3.12' }],
  ['the abbreviated event alone', 'the same', { playedOn: null, event: 'Club Ch' }],
  ['event and round, long before the entry', 'the same', { playedOn: '2025-01-04', event: 'Club Ch', round: '3' }],
  [
    'event and round, a year from its given day',
    'another',
    { playedOn: '2024-10-04', event: 'Club Ch', round: '3' },
    { dateGiven: true },
  ],
  ['event and round, decades before the entry', 'unclear', { playedOn: '1998', event: 'Club Ch', round: '3' }],
  [
    'the day and a link to another site',
    'unclear',
    { event: 'Rated blitz', link: 'https://a.test/1' },
    { result: null },
  ],
  ['the month of its result', 'the same', {}, { playedOn: '2025-10', dateGiven: true }],
  ['the month of another result', 'another', { result: LOST }, { playedOn: '2025-10', dateGiven: true }],
  ['the round of another event', 'unclear', { playedOn: null, event: 'Easter Open', round: '3' }],
  ['another round on that day', 'another', { round: '4' }],
  ['nothing but the players', 'another', { playedOn: null }],
  ['the day, with moves other than its sheet’s', 'another', {}, { moves: 'd4 d5 ' }],
])('takes a game with %s for %s game as a board', (_, expected, offered, held = {}) => {
  expect(verdict(offered, { ...BOARD, ...held })).toBe(expected);
});

it.each([
  ['Club Ch 2025', 'club championship 2025', true],
  ['Őszi kupa', 'Oszi Kupa 2025', true],
  ['Club Cup 2024', 'Club Cup 2025', false],
  ['Open A', 'Open Autumn', false],
])('finds that "%s" and "%s" agree: %s', (first, second, agree) => expect(eventsAgree(first, second)).toBe(agree));

it('gives a recorded result to the game of the evening that agrees with it', () => {
  const games = [game({ result: LOST }), game({ moves: 'd4 d5 ' }), game({ moves: 'c4 c5 ' })];
  expect(pairUp(games, [stored({ moves: '' })]).map(Boolean)).toEqual([false, true, false]);
});

it('finds a file’s versions of an unfinished game, and keeps a short finished one apart', () => {
  const games = [
    game({ moves: 'd4 d5 c4 ' }),
    game(),
    game({ moves: 'e4 e5 Nf3 ' }),
    game({ moves: 'd4 ', result: null }),
  ];
  expect([...repeatsIn(games)]).toEqual([[3, 0]]);
});
