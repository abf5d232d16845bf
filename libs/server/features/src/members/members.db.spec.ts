import type { Created, Match, MatchSummary, Member, Page, Person } from '@scorebook/contracts';
import { Desk } from '../testing/desk';
import { useClub } from '../testing/test-club';
import { Categories } from './categories';

const test = useClub();

async function add(name: string, rest: object = {}) {
  return (await test.root.call<Created>('POST', 'members', { name, ...rest })).id;
}

function merge(survivor: string, duplicate: string) {
  return test.root.call<Member>('POST', `members/${survivor}/merge`, { duplicate });
}

function mergeRefusal(survivor: string, duplicate: string) {
  return test.root.refusal('POST', `members/${survivor}/merge`, { duplicate });
}

/** The first player wins. */
async function play(winner: string, loser: string) {
  const match = await test.match({ kind: 'chess', length: undefined, players: [winner, loser] });
  return test.root.act(await test.root.act(match, { type: 'move', move: 'e4' }), { type: 'resign' }, loser);
}

function importGame(white: string, black: string, moves = '1. e4 e5 1-0') {
  const pgn = `[Event "Evening"]\n[White "${white}"]\n[Black "${black}"]\n[Result "1-0"]\n\n${moves}\n`;
  return test.root.call<{ matches: { matchId: string; people: Person[] }[] }>(
    'POST',
    'imports?filename=game.pgn',
    Buffer.from(pgn),
  );
}

async function matchesOf(query: string) {
  return (await test.root.get<Page<MatchSummary>>(`matches?${query}`)).items.map(({ id }) => id).sort();
}

describe('merging', () => {
  it('gives the survivor the games and the missing details, through a chain of merges', async () => {
    const first = await test.signedIn('player', 'Bodnar Gyula');
    const second = await add('Bodnár Gy.', { details: { born: '1960-02-03', phone: '1' }, categories: ['Senior'] });
    const kept = await add('Bodnár Gyula', { details: { born: '1960', phone: '2' } });
    const games: Match[] = [await play(first.id, await test.member()), await play(await test.member(), second)];
    await merge(second, first.id);

    expect(await merge(kept, second)).toMatchObject({
      categories: ['senior'],
      details: { born: '1960-02-03', phone: '2' },
    });
    expect(await matchesOf(`player=${kept}`)).toEqual(games.map(({ id }) => id).sort());
    expect(await matchesOf(`player=${kept}&result=won`)).toEqual([games[0]!.id]);
    expect(await test.visitor().get(`people/${first.id}`)).toMatchObject({ name: 'Bodnár Gyula' });
    expect((await test.root.get<Page<Person>>('people?name=bodnar')).items.map(({ id }) => id)).toEqual([kept]);
    expect(await first.get('session')).toMatchObject({ viewer: null });
    expect(await test.root.refusal('GET', `members/${second}`)).toBe('404 member-not-found');
    expect(await test.root.refusal('POST', 'matches', { kind: 'chess', players: [kept, second] })).toBe(
      '422 unknown-player',
    );
    expect((await test.dump(['aliases'])).split('\n')).toEqual(
      [first.id, second].map((id) => `aliases (${id},${kept})`).sort(),
    );

    await test.root.call('DELETE', `members/${kept}`);
    expect(await test.dump()).not.toMatch(/bodn[aá]r|1960-02-03/i);
  });

  it('takes in a guest, whose spelling then finds the member in later files', async () => {
    const kept = await add('Vámos Teréz');
    const guest = (await importGame('Vamos, T.', 'Outsider One')).matches[0]!.people![0]!;
    await merge(kept, guest.id);
    expect((await importGame('Vamos, T.', 'Outsider Two', '1. d4 1-0')).matches[0]!.people![0]!.id).toBe(kept);
    expect(await matchesOf(`player=${kept}`)).toHaveLength(2);
    expect(await mergeRefusal(await test.member(), guest.id)).toBe('404 person-not-found');
  });

  it('refuses records that cannot be one person, or are still in play', async () => {
    const [a, b, c, d, e] = (await test.members(5)) as [string, string, string, string, string];
    expect(await mergeRefusal(a, a)).toBe('422 merge-with-itself');
    await play(a, b);
    expect(await mergeRefusal(a, b)).toBe('409 merge-have-met');
    await merge(c, b);
    expect(await mergeRefusal(a, c)).toBe('409 merge-have-met');
    await test.match({ players: [d, await test.member()] });
    expect(await mergeRefusal(a, d)).toBe('409 merge-match-unfinished');

    const rival = await test.member();
    const desk = await Desk.draft(test, [e, rival], { format: 'knockout' });
    expect(await mergeRefusal(a, e)).toBe('409 merge-tournament-unfinished');
    await (await desk.publish()).finishGames();
    expect(await mergeRefusal(rival, e)).toBe('409 merge-same-tournament');
    await merge(a, e);

    const admin = await test.signedIn('admin');
    expect(await admin.refusal('POST', `members/${a}/merge`, { duplicate: admin.id })).toBe('409 merge-own-record');
  });
});

it('counts a member as a junior until their eighteenth birthday', async () => {
  const ids = [
    await add('By Date', { details: { born: '2000-06-15' }, categories: ['women', 'junior'] }),
    await add('By Year', { details: { born: '2000' } }),
    await add('By Label', { categories: ['junior'] }),
    'guest-unknown',
  ];
  const on = async (day: string) => [...(await test.club.app.get(Categories).of(ids, day)).values()];
  expect(await on('2018-06-14')).toEqual([['women', 'junior'], ['junior'], ['junior'], []]);
  expect(await on('2018-06-15')).toEqual([['women'], ['junior'], ['junior'], []]);
  expect(await on('2019-01-01')).toEqual([['women'], [], ['junior'], []]);
});
