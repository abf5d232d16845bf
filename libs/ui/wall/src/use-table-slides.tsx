import type { Standing, Tournament } from '@scorebook/contracts';
import { usePrizes, useStandings } from '@scorebook/ui-api';
import { useTableNotes, useTiebreakText, useValueText } from '@scorebook/ui-fixtures';
import { useEventText, usePrizeText } from '@scorebook/ui-tournaments';
import { useText } from './messages';
import { listSlides, type Slides, type WallColumn } from './slide';
import { squeezed } from './squeezed';

/** More would leave no room for a second column of names. */
const TIEBREAKS_SHOWN = 2;

export function useTableSlides(tournament: Tournament): Record<'standings' | 'prizes', Slides> {
  const t = useText('wall');
  const paper = useText('paper');
  const states = useText('progress');
  const text = useEventText(tournament);
  const prizeText = usePrizeText();
  const valueText = useValueText();
  const tiebreak = useTiebreakText();
  const notesOn = useTableNotes();
  const { rows = [], tiebreaks = [], annulled = [] } = useStandings(tournament.id).data ?? {};
  const { items = [], final } = usePrizes(tournament.id).data ?? {};
  const bracket = tournament.traits.bracket;
  const codes = bracket ? [] : [...new Set(tiebreaks)].slice(0, TIEBREAKS_SHOWN);

  const nameOf = ({ player, status }: Standing): string =>
    status === 'active' ? text.name(player) : `${text.name(player)} (${states(`states.${status}`)})`;

  const standings: Slides = (size) =>
    listSlides(
      {
        title: paper(tournament.status === 'finished' ? 'standings.final' : 'sheets.standings'),
        legend: [...codes.map((code) => `${code}: ${tiebreak.name(code)}`), ...notesOn({ rows, annulled })].join(' · '),
        rows,
        noteOf: (first, last) => t('places', { first: first.rank, last: last.rank }),
        columns: [
          { heading: paper('columns.place'), width: 2.4, look: 'quiet', cell: ({ rank }) => rank },
          { heading: paper('columns.name'), look: 'strong', cell: (row) => squeezed(nameOf(row)) },
          bracket
            ? {
                heading: paper('columns.reached'),
                cell: (row) => squeezed(text.reached(row)),
              }
            : {
                heading: paper('columns.points'),
                width: 2.8,
                look: 'number',
                cell: ({ points }) => text.points(points),
              },
          ...codes.map((code): WallColumn<Standing> => ({
            heading: code,
            width: 3,
            look: 'quiet',
            cell: (row) => valueText(row.tiebreaks[code]),
          })),
        ],
      },
      size,
    );

  const prizes: Slides = (size) =>
    listSlides(
      {
        title: paper(final ? 'sheets.prizes' : 'prizes.provisional'),
        rows: items.flatMap((prize) => prize.winners.map((winner) => ({ prize, winner }))),
        columns: [
          { heading: paper('prizes.prize'), cell: ({ prize }) => squeezed(prizeText.label(prize)) },
          { heading: paper('prizes.winner'), look: 'strong', cell: ({ winner }) => squeezed(prizeText.name(winner)) },
          { heading: paper('prizes.value'), cell: ({ prize }) => squeezed(prizeText.value(prize)) },
        ],
      },
      size,
    );
  return { standings, prizes };
}
