'use client';

import type { Tournament } from '@scorebook/contracts';
import { Field } from '@scorebook/ui-kit';
import type { ComponentType, ReactNode } from 'react';
import { useHasRole } from '../api/session';
import { useTournament, type Moment } from '../api/tournaments';
import { Loaded } from '../parts/loaded';
import { DocumentTitle } from '../parts/page';
import { WithId } from '../parts/with-id';
import { EditPrizesButton } from '../prizes/prize-editor';
import { routes, tournamentUrl } from '../routes';
import { useText } from '../text/use-text';
import { isBracket, numbersTo } from '../tournaments/formats';
import { lastRoundOf, VERSIONS } from '../tournaments/standings/moment-chooser';
import { useView, type View } from '../tournaments/use-view';
import { printUrl, type SheetName } from './address';
import { dueSheet, hasRounds, isTable, offeredSheets } from './offered-sheets';
import { PrintDesk } from './print-desk';
import { currentRound, type Round } from './seating';
import { BracketSheet } from './sheets/bracket';
import { CheckIn } from './sheets/check-in';
import { CrosstableSheet } from './sheets/crosstable';
import { MatchCards, ResultSlips, ScoreSheets } from './sheets/forms';
import { PairingsByBoard, PairingsByName } from './sheets/pairings';
import { PrizeSheet } from './sheets/prize-list';
import type { SheetProps } from './sheets/sheet';
import { StandingsSheet } from './sheets/standings';
import { useEventText } from './use-event-text';

const LAYOUTS: Record<SheetName, ComponentType<SheetProps>> = {
  'check-in': CheckIn,
  pairings: PairingsByBoard,
  names: PairingsByName,
  slips: ResultSlips,
  'score-sheets': ScoreSheets,
  'match-cards': MatchCards,
  standings: StandingsSheet,
  crosstable: CrosstableSheet,
  bracket: BracketSheet,
  prizes: PrizeSheet,
};

export function PrintScreen(): ReactNode {
  return <WithId>{(id) => <PrintById id={id} />}</WithId>;
}

function PrintById({ id }: { id: string }): ReactNode {
  const t = useText('paper');
  return (
    <Loaded query={useTournament(id)} meanwhile={<DocumentTitle>{t('desk.title')}</DocumentTitle>}>
      {(tournament) => <Desk tournament={tournament} />}
    </Loaded>
  );
}

/** The current round stands for now, which in a league also takes in the games of later rounds. */
function momentOf(view: View, round: Round, current: Round): Moment {
  const at = view.count('at');
  if (at !== undefined) return { at };
  if (round === 'due' || round === 0) return {};
  if (view.text('as') === 'published') return { round, as: 'published' };
  return round === current ? {} : { round };
}

function Desk({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('paper');
  const words = useText('standings');
  const text = useEventText(tournament);
  const view = useView();
  const arbiter = useHasRole('arbiter');
  const { id, name, published } = tournament;
  const sheets = offeredSheets(tournament);
  const sheet = sheets.find((each) => each === view.text('sheet')) ?? dueSheet(tournament);
  const current = currentRound(tournament);
  const rounds: Round[] = [
    ...numbersTo(isTable(sheet) && isBracket(tournament) ? lastRoundOf(tournament) : published),
    ...(current === 'due' ? [current] : []),
  ];
  const round = (hasRounds(sheet) && rounds.find((each) => each === view.count('round'))) || current;
  const moment = isTable(sheet) ? momentOf(view, round, current) : {};
  const Layout = LAYOUTS[sheet];

  /** With no round in the address, the page moves on as each is published. */
  function show(next: SheetName, from: Round, as = moment.as): void {
    const version = isTable(next) && as === 'published' ? as : undefined;
    const now = from === 'due' || (from === current && !version);
    history.replaceState(null, '', printUrl(id, next, now ? {} : { round: from, as: version }));
  }

  const choices = (
    <>
      <Field label={t('desk.sheet')}>
        <select value={sheet} onChange={({ target }) => show(sheets[target.selectedIndex] ?? sheet, round)}>
          {sheets.map((each) => (
            <option key={each} value={each}>
              {t(`sheets.${each}`)}
            </option>
          ))}
        </select>
      </Field>
      {hasRounds(sheet) && rounds.length > 1 && moment.at === undefined && (
        <Field label={t('columns.round')}>
          <select value={round} onChange={({ target }) => show(sheet, rounds[target.selectedIndex] ?? round)}>
            {rounds.map((each) => (
              <option key={each} value={each}>
                {text.roundName(each)}
              </option>
            ))}
          </select>
        </Field>
      )}
      {isTable(sheet) && round !== 'due' && round > 0 && moment.at === undefined && (
        <Field label={words('when.version')}>
          <select
            value={moment.as ?? 'corrected'}
            onChange={({ target }) => show(sheet, round, VERSIONS[target.selectedIndex])}
          >
            {VERSIONS.map((version) => (
              <option key={version} value={version}>
                {words(`when.${version}`)}
              </option>
            ))}
          </select>
        </Field>
      )}
      {sheet === 'prizes' && arbiter && <EditPrizesButton tournament={tournament} />}
    </>
  );
  return (
    <PrintDesk
      title={`${name} – ${t(`sheets.${sheet}`)}`}
      back={{ href: arbiter ? routes.console(id) : tournamentUrl(id), label: name }}
      choices={choices}
    >
      <Layout key={`${sheet}:${round}`} tournament={tournament} round={round} moment={moment} />
    </PrintDesk>
  );
}
