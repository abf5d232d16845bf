import type { Standing, Standings } from '@scorebook/contracts';
import { useCheckpoint, useStandings } from '@scorebook/ui-api';
import {
  tablesOf,
  useScores,
  useTableNotes,
  useTiebreakText,
  useValueText,
  type PlaceTable,
} from '@scorebook/ui-fixtures';
import { findFormatUi } from '@scorebook/ui-formats';
import { block, Loaded, table, type PrintColumn } from '@scorebook/ui-page';
import { hasDraws } from '@scorebook/ui-results';
import { useEventText, useFlightWinners } from '@scorebook/ui-tournaments';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { Signatures } from './form-parts';
import { ListingSheet } from './listing';
import { ResultsSheet, type SheetProps } from './sheet';
import { useTeamNotes } from './team-notes';
import styles from './forms.module.css';

/** More than this many tie-breaks turn the page on its side, and the rest go on in a second table. */
const UPRIGHT_TIEBREAKS = 5;
const MOST_TIEBREAKS = 10;

export function inGroups<Item>(items: readonly Item[], size: number): Item[][] {
  const count = Math.max(1, Math.ceil(items.length / size));
  const even = Math.ceil(items.length / count);
  return Array.from({ length: count }, (_, group) => items.slice(group * even, (group + 1) * even));
}

export function StandingName({
  name,
  row: { status, decidedBy, qualified },
}: {
  name: string;
  row: PlaceTable['rows'][number];
}): ReactNode {
  const t = useText('progress');
  const notes = [
    qualified && t('states.qualified'),
    status !== 'active' && t(`states.${status}`),
    (decidedBy === 'lot' || decidedBy === 'play-off') && t(`states.${decidedBy}`),
  ].filter(Boolean);
  return (
    <>
      {name} {notes.length > 0 && <small>({notes.join(', ')})</small>}
    </>
  );
}

export function StandingsSheet(props: SheetProps): ReactNode {
  const { tournament, asOf } = props;
  const checkpoint = useCheckpoint(`tournament:${tournament.id}`);
  return (
    <Loaded query={useStandings(tournament.id, asOf)}>
      {(standings) => (
        <Loaded query={checkpoint}>{({ fingerprint }) => <Table {...props} {...{ standings, fingerprint }} />}</Loaded>
      )}
    </Loaded>
  );
}

function Table({
  tournament,
  round,
  asOf,
  standings,
  fingerprint,
}: SheetProps & { standings: Standings; fingerprint: string }): ReactNode {
  const t = useText('paper');
  const words = useText('standings');
  const notes = [...useTableNotes()(standings), ...useTeamNotes(tournament, asOf)];
  const flights = useFlightWinners(tournament)(standings);
  const tally = useText('tally');
  const text = useEventText(tournament);
  const valueText = useValueText();
  const tiebreak = useTiebreakText();
  const scores = useScores(tournament);
  const tables = tablesOf(tournament, standings);
  const draws = hasDraws(tournament);
  const byPoints = tables.some(({ bracket }) => !bracket);
  const codes = byPoints ? [...new Set(standings.tiebreaks)] : [];
  const final = tournament.status === 'finished' && !tournament.cancelled && (asOf?.round ?? asOf?.at) === undefined;

  const columns = ({ bracket, rows }: PlaceTable, shown: readonly string[]): (PrintColumn<Standing> | false)[] => [
    { heading: t('columns.place'), width: 12, strong: true, cell: ({ rank }) => rank },
    { heading: t('columns.name'), cell: (row) => <StandingName name={text.name(row.player)} row={row} /> },
    rows.some(({ rating }) => rating) && { heading: t('columns.rating'), width: 18, cell: ({ rating }) => rating },
    bracket === true && { heading: t('columns.reached'), width: 55, align: 'start', cell: text.reached },
    ...(bracket ? [] : scores).map(({ heading, text: cell }, index) => ({
      heading,
      width: 14,
      strong: index === 0,
      cell,
    })),
    ...shown.map((code) => ({ heading: code, width: 15, cell: (row: Standing) => valueText(row.tiebreaks[code]) })),
    draws && { heading: t('columns.record'), width: 20, cell: ({ won, drawn, lost }) => [won, drawn, lost].join('/') },
    ...(draws ? [] : (['won', 'lost'] as const)).map((count) => ({
      heading: tally(count),
      width: 16,
      cell: (row: Standing) => row[count],
    })),
    !bracket &&
      rows.some(({ remaining }) => remaining > 0) && {
        heading: words('remaining'),
        width: 15,
        cell: (row) => row.remaining,
      },
  ];
  const order = codes.map((code, index) => `${index + 1}.\u00a0${tiebreak.name(code)} (${code})`).join('; ');
  const ranking = [
    tables.some(({ bracket }) => bracket) && t('standings.byRound'),
    byPoints && (codes.length > 0 ? t('standings.order', { order }) : t('standings.noTiebreaks')),
    byPoints && t(`standings.tieRule.${tournament.rules.tieRule}`, { stages: tournament.stages.length }),
  ];
  const signed = (
    <>
      <p>
        {t('standings.fingerprint')} <code>{fingerprint}</code>
      </p>
      <Signatures labels={[t('standings.date'), t('standings.signature')]} />
    </>
  );
  const Source = findFormatUi(tournament.format)?.standings?.Listing;
  if (Source)
    return (
      <ListingSheet {...{ tournament, round, asOf, Source }} position={standings.position}>
        {signed}
      </ListingSheet>
    );

  const attestation = (
    <div className={styles.attest}>
      <p>{[...ranking, ...notes].filter(Boolean).join(' ')}</p>
      {signed}
    </div>
  );
  return (
    <ResultsSheet
      {...{ tournament, round, asOf }}
      position={standings.position}
      title={t(final ? 'standings.final' : 'sheets.standings')}
      landscape={codes.length + Number(standings.rows.some(({ rating }) => rating)) > UPRIGHT_TIEBREAKS + 1}
      legend={draws ? [[t('columns.record'), t('legend.record')]] : []}
      parts={[
        table({
          rows: flights,
          columns: [
            { heading: t('flight'), cell: ({ section }) => text.section(section) },
            { heading: t('prizes.winner'), strong: true, cell: ({ name }) => name },
          ],
        }),
        ...tables.flatMap((each) =>
          inGroups(each.bracket ? [] : codes.filter((code) => code !== 'MPvGP'), MOST_TIEBREAKS).map((shown) =>
            table({
              caption: each.group && text.group(each.group),
              fit: each.group ? 'whole' : undefined,
              rows: each.rows,
              columns: columns(each, shown),
            }),
          ),
        ),
        block(attestation, 'closing'),
      ]}
    />
  );
}
