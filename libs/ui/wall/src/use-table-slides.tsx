import type { Standing, Tournament } from '@scorebook/contracts';
import { prizesQuery, standingsQuery } from '@scorebook/ui-api';
import { lastGoingUp, tablesOf, useScores, useTableNotes, useTiebreakText, useValueText } from '@scorebook/ui-fixtures';
import { findFormatUi, type Listing } from '@scorebook/ui-formats';
import type { Size } from '@scorebook/ui-kit';
import { useEventText, useFlightWinners, usePrizeText } from '@scorebook/ui-tournaments';
import { useQueries, type UseQueryOptions } from '@tanstack/react-query';
import { useText } from './messages';
import type { View } from './programme';
import { listSlides, tableSlides, type Slide, type Slides, type WallColumn } from './slide';
import { squeezed } from './squeezed';

/** More would leave no room for a second column of names. */
const TIEBREAKS_SHOWN = 2;
/** In ems. */
const DIGIT_WIDTH = 0.55;

/** It is forgotten in between, so that the last round's table never stands in for this one's. */
function useWhileWanted<Data>(query: UseQueryOptions<Data>, wanted: boolean): Data | undefined {
  const queries: UseQueryOptions<Data>[] = wanted ? [{ ...query, gcTime: 0 }] : [];
  return useQueries({ queries })[0]?.data;
}

function listingSlides({ title, note, columns, rows }: Listing, size: Size): Slide[] {
  const shown = columns.map(({ heading, width, strong }, index): WallColumn<readonly string[]> => ({
    heading,
    width: width && 0.8 + width * DIGIT_WIDTH,
    look: width ? (strong ? 'number' : 'quiet') : strong ? 'strong' : undefined,
    cell: (row) => squeezed(row[index] ?? ''),
  }));
  return listSlides({ title, legend: note, rows, columns: shown }, size);
}

/** It reads only the tables that are `wanted`, so that a round's results do not each have the standings worked out. */
export function useTableSlides(
  tournament: Tournament,
  wanted: readonly View[],
  listing: Listing | undefined,
): Record<'standings' | 'winners' | 'prizes', Slides> {
  const t = useText('wall');
  const paper = useText('paper');
  const words = useText('standings');
  const states = useText('progress');
  const text = useEventText(tournament);
  const valueText = useValueText();
  const tiebreak = useTiebreakText();
  const flightWinners = useFlightWinners(tournament);
  const scores = useScores(tournament);
  const notesOn = useTableNotes();
  const data = useWhileWanted(
    standingsQuery(tournament.id),
    (wanted.includes('standings') || wanted.includes('winners')) && !findFormatUi(tournament.format)?.standings,
  );
  const won = useWhileWanted(prizesQuery(tournament.id), wanted.includes('prizes'));
  const prizeText = usePrizeText(won);

  const nameOf = ({ player, status }: Standing): string =>
    status === 'active' ? text.name(player) : `${text.name(player)} (${states(`states.${status}`)})`;

  const title = paper(
    tournament.status === 'finished' && !tournament.cancelled ? 'standings.final' : 'sheets.standings',
  );
  const place: WallColumn<Standing>[] = [
    { heading: paper('columns.place'), width: 2.4, look: 'quiet', cell: ({ rank }) => rank },
    { heading: paper('columns.name'), look: 'strong', cell: (row) => squeezed(nameOf(row)) },
  ];
  const rating: WallColumn<Standing> = {
    heading: paper('columns.rating'),
    width: 3.4,
    look: 'quiet',
    cell: (row) => row.rating,
  };
  const reached: WallColumn<Standing> = {
    heading: paper('columns.reached'),
    cell: (row) => squeezed(text.reached(row)),
  };
  const points = scores.map(({ heading, text: cell }, index): WallColumn<Standing> => ({
    heading,
    width: 2.8,
    look: index === 0 ? 'number' : 'quiet',
    cell,
  }));
  const valueOf = (code: string): WallColumn<Standing> => ({
    heading: code,
    width: 3,
    look: 'quiet',
    cell: (row) => valueText(row.tiebreaks[code]),
  });

  const standings: Slides = (size) => {
    if (listing) return listingSlides(listing, size);
    if (!data) return [];
    // Once the next stage is drawn, the hall no longer follows the groups.
    const [first] = tablesOf(tournament, data);
    const groups = first?.group ? (data.groups ?? []) : [];
    const codes =
      first?.bracket || first?.group
        ? []
        : [...new Set(data.tiebreaks)].filter((code) => code !== 'MPvGP').slice(0, TIEBREAKS_SHOWN);
    const legend = [
      ...new Set(groups.map(({ advance }) => words('advance', { count: advance }))),
      ...codes.map((code) => `${code}: ${tiebreak.name(code)}`),
      ...notesOn(data),
    ].join(' · ');
    const list = {
      title,
      legend,
      columns: [
        ...place,
        data.rows.some((row) => row.rating) && rating,
        ...(first?.bracket ? [reached] : points),
        ...codes.map(valueOf),
      ],
    };
    if (groups.length === 0) {
      const noteOf = (top: Standing, last: Standing): string => t('places', { first: top.rank, last: last.rank });
      return listSlides({ ...list, rows: data.rows, noteOf }, size);
    }
    const cuts = new Set(groups.map(lastGoingUp));
    const tables = groups.map(({ group, rows }) => ({ caption: text.group(group), rows }));
    return tableSlides<Standing>(
      { ...list, tables, markOf: ({ player }) => (cuts.has(player) ? 'cut' : undefined) },
      size,
    );
  };

  const prizes: Slides = (size) =>
    listSlides(
      {
        title: paper(won?.final ? 'sheets.prizes' : 'prizes.provisional'),
        rows: won?.payouts ?? [],
        columns: [
          { heading: paper('prizes.prize'), cell: (payout) => squeezed(prizeText.why(payout, true).join('; ')) },
          { heading: paper('prizes.winner'), look: 'strong', cell: ({ winner }) => squeezed(prizeText.name(winner)) },
          { heading: paper('prizes.value'), cell: (payout) => squeezed(prizeText.gets(payout)) },
        ],
      },
      size,
    );
  const winners: Slides = (size) =>
    listSlides(
      {
        title: t('views.winners'),
        rows: flightWinners(data ?? {}),
        columns: [
          { heading: t('flight'), cell: (row) => squeezed(text.section(row.section)) },
          { heading: paper('prizes.winner'), look: 'strong', cell: ({ name }) => squeezed(name) },
        ],
      },
      size,
    );
  return { standings, winners, prizes };
}
