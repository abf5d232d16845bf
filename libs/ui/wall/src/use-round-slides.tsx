import type { Fixture, Tournament } from '@scorebook/contracts';
import { otherSeat } from '@scorebook/games-core';
import { colourOf, useRunningScores } from '@scorebook/ui-fixtures';
import { legendLine, useMarks } from '@scorebook/ui-paper';
import { boardsOf, currentRound, isGame, placesOf, useEventText, type Place } from '@scorebook/ui-tournaments';
import { useText } from './messages';
import { listSlides, type Slides, type WallColumn } from './slide';
import { squeezed } from './squeezed';
import styles from './list.module.css';

function markOf({ fixture }: Place): 'changed' | 'idle' | undefined {
  if (fixture?.changed) return 'changed';
  return fixture && isGame(fixture) ? undefined : 'idle';
}

export function useRoundSlides(tournament: Tournament): Record<'names' | 'results', Slides> {
  const t = useText('wall');
  const paper = useText('paper');
  const text = useEventText(tournament);
  const marks = useMarks(tournament);
  const round = currentRound(tournament);
  const boards = boardsOf(tournament, round);
  const scoreOf = useRunningScores(tournament, round === 'due' ? null : round);
  const games = boards.filter(({ bye }) => !bye);
  const board = (fixture: Fixture): string => `${text.table(fixture)}${fixture.changed ? '*' : ''}`;
  const changed = boards.some((fixture) => fixture.changed) ? t('legend.changed') : '';
  const scores = games.some(({ players }) => scoreOf(players[0])) && t('legend.scores');
  const forfeits = games.some(({ result }) => result && result.type !== 'played') ? t('legend.forfeit') : '';
  const uncalled = games.some((fixture) => isGame(fixture) && fixture.status === 'open' && text.table(fixture) === '–');
  const legend = (...notes: string[]): string =>
    [changed, scores, uncalled && t('legend.uncalled'), ...notes].filter(Boolean).join(' · ');
  const boardColumn: WallColumn<Place> = {
    heading: text.tableHeading(round),
    width: 2.6,
    look: 'number',
    cell: ({ fixture }) => fixture && (isGame(fixture) || fixture.changed) && board(fixture),
  };
  const scored = (name: string, player: string | null | undefined): string => {
    const score = scoreOf(player ?? null);
    return score ? `${name} [${score}]` : name;
  };
  const opponent = (place: Place): string =>
    scored(
      text.against(place),
      place.fixture && isGame(place.fixture) ? place.fixture.players[otherSeat(place.seat)] : null,
    );
  const resultOf = (fixture: Fixture): string =>
    (text.result(fixture) ?? (fixture.live ? t('playing') : '…')) + marks.of(fixture, 'annulled');

  const names: Slides = (size) =>
    listSlides(
      {
        title: t(round === 'due' ? 'due' : 'views.names'),
        legend: legend(),
        rows: text.byName(placesOf(tournament, round), ({ player }) => player),
        markOf,
        noteOf: (first, last) => [first, last].map(({ player }) => text.name(player).split(/[\s,]/)[0]).join(' – '),
        columns: [
          {
            heading: paper('columns.name'),
            look: 'strong',
            cell: ({ player }) => squeezed(scored(text.name(player), player)),
          },
          boardColumn,
          tournament.hasColours && {
            heading: paper('columns.colour'),
            width: 2,
            look: 'quiet',
            cell: (place) =>
              place.fixture &&
              isGame(place.fixture) && (
                <span
                  className={styles.colour}
                  data-colour={colourOf(tournament, place.seat)}
                  role="img"
                  aria-label={text.side(place.seat)}
                />
              ),
          },
          { heading: paper('columns.opponent'), cell: (place) => squeezed(opponent(place)) },
          round === 'due' &&
            !tournament.traits.continuous && {
              heading: paper('columns.round'),
              width: 7,
              look: 'quiet',
              cell: ({ fixture }) => fixture && squeezed(text.round(fixture)),
            },
        ],
      },
      size,
    );

  // A row for each board, then for each player without one.
  const rows = placesOf(tournament, round).filter((place) => !place.fixture || place.fixture.bye || place.seat === 0);
  const results: Slides = (size) =>
    listSlides(
      {
        title: t(tournament.traits.continuous ? 'due' : 'views.results'),
        legend: legend(forfeits, legendLine([...marks.unscored(games), ...marks.notes(games, 'annulled')])),
        rows,
        markOf,
        columns: [
          boardColumn,
          {
            heading: text.side(0),
            cell: ({ player, fixture }) => squeezed(scored(text.seated(fixture, player), player)),
          },
          {
            heading: paper('columns.result'),
            width: 3.4,
            look: 'number',
            cell: ({ fixture }) => fixture && isGame(fixture) && squeezed(resultOf(fixture)),
          },
          { heading: text.side(1), cell: (place) => squeezed(opponent(place)) },
        ],
      },
      size,
    );
  return { names, results };
}
