import type { Tournament } from '@scorebook/contracts';
import { nameFits } from '@scorebook/domain/names';
import {
  byeHolder,
  fixturesOfRound,
  freePlayers,
  isBoard,
  useEntrants,
  useRunningScores,
  type Board,
} from '@scorebook/ui-fixtures';
import { Card, EmptyState, lineStyles, Muted } from '@scorebook/ui-kit';
import { SearchBox } from '@scorebook/ui-people';
import { ResultDialog } from '@scorebook/ui-results';
import { MatchHeading, teamMatchesOf } from '@scorebook/ui-teams';
import { useFormats } from '@scorebook/ui-text';
import { SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useText } from '../messages';
import { BoardRow } from './board-row';
import { IdleBoard } from './idle-board';
import { ResultPad } from './result-pad';
import { RoundReasons } from './round-reasons';
import { useDesk } from './use-desk';
import type { EntryQueue } from './use-entry-queue';
import { useMatchOrder } from './use-match-order';
import styles from './result-desk.module.css';

const SEARCH_FROM = 12;
const TEAM_SEARCH_FROM = 3;

interface ResultDeskProps {
  tournament: Tournament;
  queue: EntryQueue;
  /** Null in a bracket or league, which lists all its matches. */
  round: number | null;
  chooser: ReactNode;
  /** Where the pad goes, in the column beside the boards. */
  padPlace: HTMLElement | null;
}

export function ResultDesk({ tournament, queue, round, chooser, padPlace }: ResultDeskProps): ReactNode {
  const t = useText('console');
  const formats = useFormats();
  const entrants = useEntrants(tournament);
  const [search, setSearch] = useState('');
  const matches = useMatchOrder(tournament);
  const fits = (players: readonly (string | null)[]): boolean =>
    nameFits(players.map((player) => (player ? entrants.name(player) : '')).join(' '), search);
  const teamMatches = teamMatchesOf(tournament, round);
  const byId = new Map(tournament.boards ? tournament.fixtures.map((each) => [each.id, each]) : []);
  const groups = teamMatches
    .filter(({ players, teamMatch }) => fits([...players, ...teamMatch.boards.flatMap((each) => each.players)]))
    .map((fixture) => ({ fixture, own: fixture.teamMatch.boards.flatMap((each) => byId.get(each.fixture) ?? []) }));
  const all = round === null ? matches : fixturesOfRound(tournament, round).filter(isBoard);
  const boards = tournament.boards
    ? groups.flatMap(({ own }) => own).filter(isBoard)
    : all.filter(({ players }) => fits(players));
  const desk = useDesk(tournament, boards, queue);
  const scoreOf = useRunningScores(tournament, round);
  const opened = tournament.fixtures.find(({ id }) => id === desk.dialog?.id);
  const { paired } = tournament.traits;
  const idle =
    round === null ? [] : paired ? [byeHolder(tournament, round) ?? []].flat() : freePlayers(tournament, round);
  const firstDone = round === null ? boards.find(({ status }) => status === 'done') : undefined;

  const row = (board: Board): ReactNode => (
    <BoardRow
      tournament={tournament}
      board={board}
      desk={desk}
      queue={queue}
      scoreOf={board.section === 'main' ? scoreOf : () => undefined}
    />
  );

  function leaveSearch(): void {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }

  return (
    <>
      <Card
        flush

        title={round ? t('round.title', { round }) : t('tabs.matches')}
        action={chooser}
      >
        <div className={lineStyles.inset}>
          {(all.length > SEARCH_FROM || teamMatches.length > TEAM_SEARCH_FROM) && (
            <SearchBox value={search} onChange={setSearch} onEnter={leaveSearch} />
          )}
          {round !== null && round < tournament.published && <Muted>{t('round.earlier')}</Muted>}
        </div>
        {boards.length + groups.length === 0 && <EmptyState icon={<SearchX />} title={t('round.noMatch')} />}
        <ol className={styles.boards}>
          {groups.map(({ fixture, own }) => (
            <li key={fixture.id}>
              <MatchHeading desk tournament={tournament} fixture={fixture} />
              <ol className={styles.boards}>
                {own.map((board) => (
                  <li key={board.id}>
                    {isBoard(board) ? row(board) : <IdleBoard tournament={tournament} board={board} />}
                  </li>
                ))}
              </ol>
            </li>
          ))}
          {(tournament.boards ? [] : boards).map((board) => (
            <li key={board.id}>
              {board === firstDone && <h3 className={styles.heading}>{t('round.finished')}</h3>}
              {row(board)}
            </li>
          ))}
        </ol>
        {idle.length > 0 && (
          <p className={styles.foot}>
            {t(paired ? 'round.bye' : 'round.free', {
              name: formats.list(idle.map(entrants.name)),
              count: idle.length,
            })}
          </p>
        )}
        {round !== null && paired && desk.highlighted?.section === 'main' && (
          <RoundReasons tournament={tournament} board={desk.highlighted} />
        )}
      </Card>
      {padPlace &&
        (groups.length === 0 || boards.length > 0) &&
        createPortal(<ResultPad tournament={tournament} desk={desk} queue={queue} />, padPlace)}
      {opened && (
        <ResultDialog
          tournament={tournament}
          fixture={opened}
          entrants={entrants}
          startWith={desk.dialog?.way}
          onClose={desk.closeDialog}
        />
      )}
    </>
  );
}
