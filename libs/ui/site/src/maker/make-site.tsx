import type { MakerTask, MatchSummary, Replay } from '@scorebook/contracts';
import { read, readFile } from '@scorebook/ui-api';
import type { ReactNode } from 'react';
import { CongressPage } from '../club/congress';
import { HomePage, SeasonsPage, type Contents } from '../club/home';
import { RatingsPage } from '../club/ratings';
import { SeasonPage } from '../club/season';
import { inPages } from '../frame/paging';
import { paths, type Site } from '../frame/site';
import { GAMES_A_LIST, GamesPage } from '../game/game-list';
import { GamePage } from '../game/game-page';
import { Proof } from '../tournament/proof';
import { groupedBy } from '../tournament/sheets';
import { TournamentPage } from '../tournament/tournament-page';
import { contentsOf } from './contents';
import type { Put } from './line';
import { unlessGone } from './reading';
import type { Renderer } from './renderer';
import { openingPage, tabsOf } from './tabs';

type Write = (path: string, page: ReactNode) => Promise<void>;

function menuOf({ pools: [pool], seasons, matches }: Contents): Site['menu'] {
  return [
    { name: 'home', path: paths.home },
    ...(pool ? [{ name: 'ratings', path: paths.ratings(pool) } as const] : []),
    ...(seasons.length > 0 ? [{ name: 'seasons', path: paths.seasons } as const] : []),
    ...(matches.length > 0 ? [{ name: 'games', path: paths.games() } as const] : []),
  ];
}

async function writeGame(match: MatchSummary, write: Write): Promise<MatchSummary> {
  const replays: Replay[] = [];
  for (let game = 1; game <= (replays[0]?.games.length ?? 1); game++)
    replays.push(await read('GET /matches/{id}/replay', { path: { id: match.id }, query: { game } }));
  await write(paths.game(match.id), <GamePage {...{ match, replays }} />);
  return match;
}

interface Written {
  readonly fingerprint: string;
  readonly front: ReactNode;
}

async function writeTournament(id: string, matches: readonly MatchSummary[], write: Write, put: Put): Promise<Written> {
  const tournament = await read('GET /tournaments/{id}', { path: { id } });
  const tabs = await tabsOf(tournament, matches);
  // The fingerprint first, so that the record reaches it even while play goes on.
  const { fingerprint } = await read('GET /checkpoint', { query: { stream: `tournament:${id}` } });
  const record = await readFile('GET /tournaments/{id}/record', { path: { id } });
  await put(paths.record(id), new Uint8Array(await record.arrayBuffer()));
  let front: ReactNode;
  for (const tab of tabs) {
    for (const [index, { file }] of tab.pages.entries()) {
      const isFront = tab === tabs[0] && index === openingPage(tab);
      const page = (
        <TournamentPage {...{ tournament, tabs, tab, index }}>
          {isFront && <Proof {...{ id, fingerprint }} />}
        </TournamentPage>
      );
      await write(paths.tournament(id, file), page);
      if (isFront) front = page;
    }
  }
  await write(paths.tournament(id), front);
  return { fingerprint, front };
}

async function writeSeason(id: string, write: Write): Promise<string> {
  const season = await read('GET /seasons/{id}', { path: { id } });
  for (const [index, { kind, category }] of season.lists.entries()) {
    const list = await read('GET /seasons/{id}/list', {
      path: { id },
      query: { kind: kind ?? undefined, category: category ?? undefined },
    });
    await write(paths.season(id, index), <SeasonPage {...{ season, list, index }} />);
  }
  return id;
}

async function writeClubLists({ pools, matches }: Contents, write: Write): Promise<void> {
  for (const { kind, variant, speed } of pools) {
    const list = await read('GET /ratings/{kind}/{variant}', { path: { kind, variant }, query: { speed } });
    await write(paths.ratings(list), <RatingsPage {...{ list, pools }} />);
  }
  for (const [index, listed] of inPages(matches, GAMES_A_LIST).entries())
    await write(paths.games(index + 1), <GamesPage matches={listed} page={index + 1} total={matches.length} />);
}

/**
 * Writes one page at a time, and keeps none. A list is written after its items, so it leaves out whatever was removed
 * meanwhile.
 */
export async function makeSite(
  { scope, mostGames }: MakerTask & { type: 'site' },
  renderer: Renderer,
  put: Put,
): Promise<void> {
  const listed = await contentsOf(scope, mostGames);
  const wholeClub = scope.congress === undefined && scope.tournament === undefined;
  const pages = new Set([...listed.congresses, ...listed.tournaments].map(({ id }) => id));
  const site = { madeAt: new Date(), pages, menu: wholeClub ? menuOf(listed) : [] };
  const write: Write = async (path, page) =>
    put(path, await renderer.html(page, { ...site, root: '../'.repeat(path.split('/').length - 1) }));

  for (const match of listed.matches) if (await unlessGone(writeGame(match, write))) pages.add(match.id);
  const matches = listed.matches.filter(({ id }) => pages.has(id));
  const byTournament = groupedBy(matches, ({ tournament }) => tournament?.id);

  let home: ReactNode;
  const fingerprints = new Map<string, string>();
  for (const { id } of listed.tournaments) {
    const written = await unlessGone(writeTournament(id, byTournament.get(id) ?? [], write, put));
    if (written) fingerprints.set(id, written.fingerprint);
    else pages.delete(id);
    home = written?.front;
  }
  for (const congress of listed.congresses) {
    home = <CongressPage {...{ congress, fingerprints }} />;
    await write(paths.congress(congress.id), home);
  }
  if (!wholeClub && home) return write(paths.home, home);

  for (const { id } of listed.seasons) if (await unlessGone(writeSeason(id, write))) pages.add(id);
  const [tournaments, seasons] = [
    listed.tournaments.filter(({ id }) => pages.has(id)),
    listed.seasons.filter(({ id }) => pages.has(id)),
  ];
  const contents = { ...listed, tournaments, seasons, matches };
  if (listed.seasons.length > 0) await write(paths.seasons, <SeasonsPage seasons={seasons} />);
  await writeClubLists(contents, write);
  await write(paths.home, <HomePage {...contents} />);
}
