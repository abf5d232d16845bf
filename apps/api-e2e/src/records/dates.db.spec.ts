import type {
  Created,
  ImportReport,
  Match,
  MatchRatings,
  MatchSummary,
  Page,
  RatingHistory,
  Season,
} from '@scorebook/contracts';
import { sample } from '@scorebook/files/testing';
import { matchFile } from '../testing/files';
import { useClub } from '../testing/test-club';

const test = useClub();

const upload = (file: string | Buffer, query = '', route = 'imports') =>
  test.root.call<ImportReport>('POST', `${route}?${query}`, Buffer.from(file));
const download = (id: string | null, query = '') => test.root.get<string>(`matches/${id}/download?${query}`);
const ratingsOf = (id: string | null) => test.root.get<MatchRatings>(`matches/${id}/ratings`);

let pairs = 0;
/** Two new members, and the games in which the first beats the second. */
async function pair() {
  const names = [`Ada ${'A'.repeat(++pairs)}son`, `Bo ${'B'.repeat(pairs)}son`];
  const [id] = [await test.member(names[0]), await test.member(names[1])];
  const pawns = [...'abcdefgh'];
  const game = (date: string, tags = '') =>
    `[White "${names[0]}"]\n[Black "${names[1]}"]\n[Date "${date}"]\n${tags}[Result "1-0"]\n\n1. ${pawns.pop()}3 e6 1-0\n\n`;
  const history = async () => (await test.root.get<RatingHistory>(`members/${id}/ratings/chess/standard`)).items;
  return { id, game, history };
}

describe('a date from a file', () => {
  it.each([
    ['date-partial.pgn', '1998', '1998.??.??'],
    ['date-form.pgn', '2019-03-24', '2019.03.24'],
  ])('in %s is stored as %s and downloaded as %s', async (name, playedOn, tag) => {
    const [{ matchId }] = (await upload(sample(name))).matches as [ImportReport['matches'][0]];
    expect(await test.root.get(`matches/${matchId}`)).toMatchObject({ playedOn });
    expect(await download(matchId)).toContain(`[Date "${tag}"]`);
  });

  it('keeps its precision in MAT and SGF', async () => {
    const { matches } = await upload(matchFile('Cy', 'Di', '; [EventDate "2003.03.??"]'));
    expect(await download(matches[0]!.matchId, 'format=mat')).toContain('[EventDate "2003.03.??"]');
    expect(await download(matches[0]!.matchId, 'format=sgf')).toContain('DT[2003-03]');
  });

  it('is asked about in the preview where the order is open, and then read as chosen', async () => {
    const file = (await pair()).game('04/05/2012');
    const preview = await upload(file, '', 'imports/preview');
    expect(preview.reading.dates).toEqual({ order: null, example: '04/05/2012' });
    expect(preview.matches).toMatchObject([{ playedOn: '2012', games: [{ findings: [{ code: 'date-ambiguous' }] }] }]);
    expect((await upload(file, 'dates=month-first')).matches).toMatchObject([{ playedOn: '2012-04-05' }]);
  });

  it('is completed by the same file with the order chosen, and a corrected one is not put back by it', async () => {
    const file = (await pair()).game('06/07/2012');
    const id = (await upload(file)).matches[0]!.matchId;
    await upload(file, 'dates=day-first');
    expect(await test.root.get(`matches/${id}`)).toMatchObject({ playedOn: '2012-07-06' });
    await test.root.call('PUT', `matches/${id}/date`, { playedOn: '2013', reason: 'A slip' });
    expect(await upload(file, 'dates=day-first')).toMatchObject({ added: 0, duplicates: 1 });
    expect(await test.root.get(`matches/${id}`)).toMatchObject({ playedOn: '2013' });
  });

  it('in trf-date.trf starts the download on 4 October 2025', async () => {
    const { id } = (await upload(sample('trf-date.trf'), 'filename=a.trf')).tournament!;
    expect(await test.root.get(`tournaments/${id}/download?format=trf16`)).toMatch(/^042 2025\/10\/04/m);
  });

  it('in the future is reported, and neither stored nor written out', async () => {
    const { matches } = await upload((await pair()).game('2126.02.01'));
    expect(matches).toMatchObject([{ playedOn: null, games: [{ findings: [{ code: 'date-future' }] }] }]);
    expect(await download(matches[0]!.matchId)).toContain('[Date "????.??.??"]');
  });
});

describe('games of every precision', () => {
  let player: Awaited<ReturnType<typeof pair>>;
  beforeAll(async () => {
    player = await pair();
    const dates = ['2003.03.24', '????.??.??', '2003.??.??', '2004.01.01', '2003.03.??', '2002.12.31'];
    await upload(dates.map((date) => player.game(date)).join(''));
  });

  async function listed(filter: string, after = ''): Promise<(string | null)[]> {
    const { items, next } = await test.root.get<Page<MatchSummary>>(
      `matches?player=${player.id}&limit=1&${filter}${after}`,
    );
    const rest = next ? await listed(filter, `&after=${encodeURIComponent(next)}`) : [];
    return [...items.map(({ playedOn }) => playedOn), ...rest];
  }

  it.each([
    ['', ['2004-01-01', '2003-03-24', '2003-03', '2003', '2002-12-31', null]],
    ['from=2003-01-01&to=2003-12-31', ['2003-03-24', '2003-03', '2003']],
    ['from=2003&to=2003', ['2003-03-24', '2003-03', '2003']],
    ['from=2003-03-01&to=2003-03-31', ['2003-03-24', '2003-03']],
    ['from=2003-03-02', ['2004-01-01', '2003-03-24']],
    ['to=2003-03-30', ['2003-03-24', '2002-12-31']],
  ])('are listed page by page for "%s"', async (filter, dates) => expect(await listed(filter)).toEqual(dates));

  it('are rated with a year before its months and a month before its days', async () =>
    expect((await player.history()).map(({ playedOn }) => playedOn)).toEqual([
      '2002-12-31',
      '2003',
      '2003-03',
      '2003-03-24',
      '2004-01-01',
    ]));
});

it('rates the rounds of one day in their order, whichever was imported first', async () => {
  const { game, history } = await pair();
  const ids = [];
  for (const round of [10, 2, 1])
    ids.push((await upload(game('2020.01.05', `[Round "${round}"]\n`))).matches[0]!.matchId);
  expect((await history()).map(({ match }) => match)).toEqual(ids.reverse());
});

describe('a game without a year', () => {
  const date = (id: string | null, body: object) => test.root.call<Match>('PUT', `matches/${id}/date`, body);

  it('is unrated until an official dates it, and a correction needs a reason', async () => {
    const { game, history } = await pair();
    const file = game('') + game('2001.01.01');
    const { matches, problems } = await upload(file);
    const id = matches[0]!.matchId;
    const refusal = (playedOn: string) => test.root.refusal('PUT', `matches/${id}/date`, { playedOn });
    expect(problems).toMatchObject([{ code: 'no-year' }]);
    expect(await ratingsOf(id)).toMatchObject({ unrated: 'undated' });
    expect(await history()).toHaveLength(1);

    expect(await refusal('2999')).toMatch('played-in-future');
    expect(await refusal('0026')).toMatch('no-such-date');
    await date(id, { playedOn: '1998' });
    await date(id, { playedOn: '1998-05' });
    expect((await history()).map(({ playedOn }) => playedOn)).toEqual(['1998-05', '2001-01-01']);
    expect(await refusal('2002')).toMatch('date-reason-needed');
    await date(id, { playedOn: '2002', reason: 'From the minutes' });
    expect((await history()).map(({ playedOn }) => playedOn)).toEqual(['2001-01-01', '2002']);
    expect(await download(id)).toContain('[Date "2002.??.??"]');
    expect(await upload(file)).toMatchObject({ added: 0, joined: 0, duplicates: 2 });
  });

  it('of a TRF file leaves its tournament undated, until all its games are dated at once', async () => {
    const file = sample('trf-date.trf')
      .toString()
      .replace(/^0[45]2.*\n/gm, '')
      .replace('Birch', 'Dateless')
      .replace(/Lund|Moss|Nash/g, 'Z$&')
      .replace(/(Z\w+, \w+) /g, '$1');
    const id = (await upload(file, 'filename=a.trf')).tournament!.id;
    const season = await test.root.call<Created>('POST', 'seasons', {
      name: 'S',
      rules: { points: [3, 1] },
      tournaments: [id],
    });
    const held = async () => (await test.root.get<Season>(`seasons/${season.id}`)).tournaments[0]!.day;
    const games = async () =>
      (await test.root.get<Page<MatchSummary>>(`matches?tournament=${id}&status=finished`)).items;
    expect(await held()).toBeNull();
    expect(await test.root.get(`tournaments/${id}/download?format=trf16`)).not.toMatch(/^042|\d [wb] [WDL]/m);

    await date((await games())[0]!.id, { playedOn: '1999-11', wholeTournament: true });
    expect((await games()).map(({ playedOn }) => playedOn)).toEqual(Array(4).fill('1999-11'));
    expect(await held()).toBe('1999-11');
  });
});

it('refuses to date a match that was played online', async () => {
  const match = await test.match({ kind: 'chess' });
  await test.root.act(match, { type: 'concede' });
  expect(await test.root.refusal('PUT', `matches/${match.id}/date`, { playedOn: '1998' })).toMatch('dated-by-play');
});
