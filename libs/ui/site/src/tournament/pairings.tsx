import type { Fixture, Tournament } from '@scorebook/contracts';
import type { BySeat } from '@scorebook/games-core';
import { ColourMark, excuseOf, useEntrants, useFixtureText, usePlaceholder } from '@scorebook/ui-fixtures';
import { Badge, Card, Facts, Muted } from '@scorebook/ui-kit';
import { useFormats } from '@scorebook/ui-text';
import { Fragment, type ReactNode } from 'react';
import { useMoment } from '../frame/document';
import { paths, useSite } from '../frame/site';
import { useText } from '../messages';
import { Marks } from './marks';
import { groupedBy, type Sheet } from './sheets';
import styles from './tournament.module.css';

interface PairingsProps {
  tournament: Tournament;
  sheet: Sheet;
}

export function Pairings({ tournament, sheet }: PairingsProps): ReactNode {
  const t = useText('site');
  const pairings = useText('pairings');
  const words = useText('fixtures');
  const { root, pages } = useSite();
  const moment = useMoment();
  const text = useFixtureText(tournament);
  const entrants = useEntrants(tournament);
  const placeholder = usePlaceholder(tournament, entrants);
  const { traits, boards, hasColours, revisions } = tournament;
  const boardFixtures = new Map(boards ? tournament.fixtures.map((fixture) => [fixture.id, fixture]) : []);
  const startsAt = revisions.find(({ round }) => round === sheet.number)?.startsAt;
  const replayable = ({ matchId }: Partial<Fixture> = {}): boolean => Boolean(matchId && pages.has(matchId));

  // In an event's hall the tables are numbered through all sections, and that is the number to look for.
  const byTable = !boards && sheet.fixtures.every(({ table, bye, cancelled }) => table !== null || bye || cancelled);

  function resultOf(fixture: Fixture | undefined, shown: string | null, [first, second]: BySeat<string>): ReactNode {
    const result = shown ?? pairings('versus');
    if (!fixture?.matchId || !replayable(fixture)) return result;
    return (
      <a href={root + paths.game(fixture.matchId)} title={t('replay', { first, second })}>
        {result}
      </a>
    );
  }

  function boardRows({ teamMatch }: Fixture): ReactNode {
    return teamMatch?.boards.map(({ fixture, players, colour, points, played, awarded }, index) => {
      const [first = '', second = ''] = players.map((id) => (id ? entrants.name(id) : '–'));
      const mark = (own: number, other: number): string => words(own > other ? 'forfeitWin' : 'forfeitLoss');
      const shown =
        points &&
        (played?.forfeit && !awarded
          ? words('forfeit', { first: mark(points[0], points[1]), second: mark(points[1], points[0]) })
          : words('score', { first: text.points(points[0]), second: text.points(points[1]) }));
      return (
        <tr key={fixture}>
          <td>{!teamMatch.unnumbered && index + 1}</td>
          <td>
            {first} <ColourMark tournament={tournament} side={colour} />
          </td>
          <td>
            {resultOf(boardFixtures.get(fixture), shown, [first, second])} {awarded && <Badge>{t('awarded')}</Badge>}
          </td>
          <td>
            <ColourMark tournament={tournament} side={colour === 'white' ? 'black' : 'white'} /> {second}
          </td>
        </tr>
      );
    });
  }

  function rowsOf(fixture: Fixture): ReactNode {
    const { id, board, table, players, winner, bye } = fixture;
    const nameAt = (seat: 0 | 1): string => {
      const player = players[seat];
      return player ? entrants.name(player) : bye ? '' : placeholder(fixture, seat);
    };
    const names = [nameAt(0), nameAt(1)] as const;
    const won = (seat: 0 | 1): true | undefined => (!bye && winner !== null && winner === players[seat]) || undefined;
    return (
      <Fragment key={id}>
        <tr data-teams={boards ? true : undefined}>
          <td>{!bye && !boards && (byTable ? table : board)}</td>
          <td data-won={won(0)}>{names[0]}</td>
          <td>{resultOf(fixture, text.result(fixture), names)}</td>
          <td data-won={won(1)}>{names[1]}</td>
        </tr>
        <tr data-marks>
          <td colSpan={4}>
            <Marks tournament={tournament} fixture={byTable ? { ...fixture, table: null } : fixture} />
          </td>
        </tr>
        {boardRows(fixture)}
      </Fragment>
    );
  }

  const sides = boards
    ? [t('home-team'), t('away-team')]
    : hasColours && !traits.fromFile
      ? [text.colour(0), text.colour(1)]
      : [t('first'), t('second')];
  const parts = groupedBy(sheet.fixtures, (fixture) => (traits.continuous ? t('games') : text.round(fixture)));
  return (
    <>
      {[...parts].map(([title, fixtures]) => (
        <Card
          key={title}
          flush
          title={title}
          action={startsAt && <Muted>{t('starts', { when: moment(startsAt) })}</Muted>}
        >
          <table className={styles.boards} aria-label={title}>
            <thead>
              <tr>
                {[t(byTable ? 'table' : 'number'), sides[0], t('result'), sides[1]].map((heading) => (
                  <th key={heading} scope="col">
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>{fixtures.toSorted((a, b) => a.board - b.board).map(rowsOf)}</tbody>
          </table>
        </Card>
      ))}
      {traits.paired && <Excused {...{ tournament, round: sheet.number }} />}
      {sheet.fixtures.some(replayable) && <Muted>{t('replayHint')}</Muted>}
    </>
  );
}

/** Who has a bye that they asked for, or is away. */
function Excused({ tournament, round }: { tournament: Tournament; round: number }): ReactNode {
  const t = useText('site');
  const excuses = useText('excuses');
  const { list } = useFormats();
  const { name } = useEntrants(tournament);
  const items = [...groupedBy(tournament.entrants, (entrant) => excuseOf(entrant, round))].flatMap(([excuse, who]) =>
    excuse ? [[excuses(excuse), list(who.map(({ id }) => name(id)))] as const] : [],
  );
  return (
    items.length > 0 && (
      <Card title={t('notPaired')}>
        <Facts items={items} />
      </Card>
    )
  );
}
