'use client';

import type { Tournament } from '@scorebook/contracts';
import { useHasRole, useTournament, type AsOf } from '@scorebook/ui-api';
import { lastRoundOf, numbersTo, useView, VERSIONS, type View } from '@scorebook/ui-fixtures';
import { findFormatUi } from '@scorebook/ui-formats';
import { Field } from '@scorebook/ui-kit';
import {
  DocumentTitle,
  Loaded,
  PrintDesk,
  printUrl,
  routes,
  tournamentUrl,
  WithId,
  withQuery,
  type SheetName,
} from '@scorebook/ui-page';
import { currentRound, EditPrizesButton, useEventText, useHasPools, type Round } from '@scorebook/ui-tournaments';
import { useTranslations } from 'next-intl';
import type { ComponentType, ReactNode } from 'react';
import { useText } from './messages';
import { dueSheet, hasRounds, isTable, offeredSheets } from './offered-sheets';
import { BracketSheet } from './sheets/bracket';
import { CheckIn } from './sheets/check-in';
import { CrosstableSheet } from './sheets/crosstable';
import { MatchCards, ResultSlips, ScoreSheets } from './sheets/forms';
import { GroupSheets } from './sheets/groups';
import { ListingSheet } from './sheets/listing';
import { PairingsByBoard, PairingsByName } from './sheets/pairings';
import { PoolsSheet } from './sheets/pools';
import { PrizeSheet } from './sheets/prize-list';
import { ScheduleSheet } from './sheets/schedule';
import type { SheetProps } from './sheets/sheet';
import { StandingsSheet } from './sheets/standings';

const LAYOUTS: Record<SheetName, ComponentType<SheetProps>> = {
  'check-in': CheckIn,
  groups: GroupSheets,
  schedule: ScheduleSheet,
  pairings: PairingsByBoard,
  names: PairingsByName,
  slips: ResultSlips,
  'score-sheets': ScoreSheets,
  'match-cards': MatchCards,
  standings: StandingsSheet,
  crosstable: CrosstableSheet,
  bracket: BracketSheet,
  prizes: PrizeSheet,
  pools: PoolsSheet,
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

/** Choosing the current round prints the present state, which in a league includes games of later rounds. */
function asOfFor(view: View, round: Round, current: Round): AsOf {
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
  const anyText = useTranslations();
  const view = useView();
  const arbiter = useHasRole('arbiter');
  const { id, name, published, traits } = tournament;
  const hasPools = useHasPools(tournament);
  const sheets = offeredSheets(tournament).filter((each) => each !== 'pools' || hasPools);
  const sheet = sheets.find((each) => each === view.text('sheet')) ?? dueSheet(tournament);
  const ownSheets = (tournament.status !== 'draft' && findFormatUi(tournament.format)?.sheets) || [];
  const own = ownSheets.find((each) => each.id === view.text('sheet'));
  const current = currentRound(tournament);
  const rounds: Round[] = [
    ...numbersTo((isTable(sheet) && traits.bracket) || traits.continuous ? lastRoundOf(tournament) : published),
    ...(current === 'due' ? [current] : []),
  ];
  const round = (hasRounds(sheet) && rounds.find((each) => each === view.count('round'))) || current;
  const asOf = isTable(sheet) ? asOfFor(view, round, current) : {};
  const present = tournament.status === 'finished' ? 'when.final' : 'when.now';
  const Layout = LAYOUTS[sheet];

  /** With no round in the address, the page moves on as each is published. */
  function show(next: SheetName, from: Round, as = asOf.as): void {
    const version = isTable(next) && as === 'published' ? as : undefined;
    const now = from === 'due' || (from === current && !version);
    history.replaceState(null, '', printUrl(id, next, now ? {} : { round: from, as: version }));
  }

  function choose(next: string): void {
    const common = sheets.find((each) => each === next);
    if (common) show(common, round);
    else history.replaceState(null, '', withQuery(routes.print, { id, sheet: next }));
  }

  const choices = (
    <>
      <Field label={t('desk.sheet')}>
        <select value={own?.id ?? sheet} onChange={({ target }) => choose(target.value)}>
          {sheets.map((each) => (
            <option key={each} value={each}>
              {t(`sheets.${each}`)}
            </option>
          ))}
          {ownSheets.map((each) => (
            <option key={each.id} value={each.id}>
              {anyText(each.label)}
            </option>
          ))}
        </select>
      </Field>
      {!own && hasRounds(sheet) && rounds.length > 1 && asOf.at === undefined && (
        <Field label={t('columns.round')}>
          <select value={round} onChange={({ target }) => show(sheet, rounds[target.selectedIndex] ?? round)}>
            {rounds.map((each) => (
              <option key={each} value={each}>
                {each === 'due' && isTable(sheet) ? words(present) : text.roundName(each)}
              </option>
            ))}
          </select>
        </Field>
      )}
      {!own && isTable(sheet) && round !== 'due' && round > 0 && asOf.at === undefined && (
        <Field label={words('when.version')}>
          <select
            value={asOf.as ?? 'corrected'}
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
      title={`${name} – ${own ? anyText(own.label) : t(`sheets.${sheet}`)}`}
      back={{ href: arbiter ? routes.console(id) : tournamentUrl(id), label: name }}
      choices={choices}
    >
      {own ? (
        <ListingSheet key={own.id} tournament={tournament} round={current} Source={own.Listing} />
      ) : (
        <Layout key={`${sheet}:${round}`} tournament={tournament} round={round} asOf={asOf} />
      )}
    </PrintDesk>
  );
}
