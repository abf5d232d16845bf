import type { MatchSummary, Tournament } from '@scorebook/contracts';
import { read } from '@scorebook/ui-api';
import { hasTable } from '@scorebook/ui-fixtures';
import { treesOf } from '@scorebook/ui-formats';
import { BOARDS_TAB, isSingleMatch } from '@scorebook/ui-teams';
import { PrizesView, RuleNotices, RulesView } from '@scorebook/ui-tournaments';
import type { ReactNode } from 'react';
import { inPages } from '../frame/paging';
import { GameList, GAMES_A_LIST } from '../game/game-list';
import { Brackets } from '../tournament/brackets';
import { Crosstables } from '../tournament/crosstable';
import { Entries } from '../tournament/entries';
import { Pairings } from '../tournament/pairings';
import { currentSheet, sheetsOf } from '../tournament/sheets';
import { StandingsTables } from '../tournament/standings';
import type { Tab, TabName } from '../tournament/tournament-page';

type TabMaker = (tournament: Tournament, matches: readonly MatchSummary[]) => Promise<Tab | null> | Tab | null;

const single = (name: TabName, content: ReactNode): Tab => ({ name, opening: name, pages: [{ file: name, content }] });

const started = ({ status }: Tournament): boolean => status !== 'draft';
const ranked = (tournament: Tournament): boolean => started(tournament) && !isSingleMatch(tournament);

/** In their order. Each gives null where the tournament has nothing for it. */
export const TABS: Record<TabName, TabMaker> = {
  async standings(tournament) {
    if (!ranked(tournament)) return null;
    const standings = await read('GET /tournaments/{id}/standings', { path: { id: tournament.id } });
    return single('standings', <StandingsTables {...{ tournament, standings }} />);
  },

  pairings(tournament) {
    const sheets = started(tournament) ? sheetsOf(tournament) : [];
    const current = currentSheet(tournament, sheets);
    const pages = sheets.map((sheet) => ({
      file: `round-${sheet.number}`,
      number: sheet.number,
      content: <Pairings {...{ tournament, sheet }} />,
    }));
    return current ? { name: 'pairings', opening: `round-${current.number}`, pages } : null;
  },

  bracket: (tournament) =>
    ranked(tournament) && treesOf(tournament).length > 0
      ? single('bracket', <Brackets tournament={tournament} />)
      : null,

  async crosstable(tournament) {
    if (!ranked(tournament) || !hasTable(tournament)) return null;
    const crosstable = await read('GET /tournaments/{id}/crosstable', { path: { id: tournament.id } });
    return single('crosstable', <Crosstables {...{ tournament, crosstable }} />);
  },

  boards: (tournament) =>
    ranked(tournament) && tournament.boards ? single('boards', <BOARDS_TAB.View tournament={tournament} />) : null,

  async entries(tournament) {
    const { congress } = tournament;
    const entries = congress ? (await read('GET /congresses/{id}/entries', { path: { id: congress.id } })).items : [];
    return single('entries', <Entries {...{ tournament, entries }} />);
  },

  async prizes(tournament) {
    const { items } = await read('GET /tournaments/{id}/prizes', { path: { id: tournament.id } });
    return items.length > 0 ? single('prizes', <PrizesView tournament={tournament} />) : null;
  },

  games(_, matches) {
    const pages = inPages(matches, GAMES_A_LIST).map((listed, index) => ({
      file: `games-${index + 1}`,
      number: index + 1,
      content: <GameList matches={listed} />,
    }));
    return pages[0] ? { name: 'games', opening: pages[0].file, pages } : null;
  },

  rules: (tournament) =>
    single(
      'rules',
      <>
        <RuleNotices notices={tournament.notices} />
        <RulesView tournament={tournament} />
      </>,
    ),
};

/** The first is the tournament's front page. A bracket shows its own outcome. */
export async function tabsOf(tournament: Tournament, matches: readonly MatchSummary[]): Promise<Tab[]> {
  const tabs: Tab[] = [];
  for (const make of Object.values(TABS)) {
    const tab = await make(tournament, matches);
    if (tab) tabs[tab.name === 'bracket' && tournament.traits.bracket ? 'unshift' : 'push'](tab);
  }
  return tabs;
}

export function openingPage({ pages, opening }: Tab): number {
  return pages.findIndex(({ file }) => file === opening);
}
