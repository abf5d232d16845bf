import type { Fixture } from '@scorebook/contracts';
import { useEntrants, useFixtureText } from '@scorebook/ui-fixtures';
import { Badge, Card, Item, ItemList } from '@scorebook/ui-kit';
import { Details, replayUrl, routes, withQuery } from '@scorebook/ui-page';
import { countedOutcome, useOutcomeText } from '@scorebook/ui-results';
import { useFormats } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { opponentOf, ownEntries, ownFixtures, type GameProps, type PlayerProps } from './own-fixtures';

/** Every fixture of the player's. A finished one opens its record, and an open one comes to the top of the page. */
export function OwnGames(props: PlayerProps): ReactNode {
  const { tournament } = props;
  const t = useText('phone');
  const league = useText('league');
  const formats = useFormats();
  const text = useFixtureText(tournament);
  const entrants = useEntrants(tournament);
  const outcomeText = useOutcomeText(tournament);
  const games = ownEntries(props).flatMap((viewerId) =>
    ownFixtures({ tournament, viewerId }).map((fixture) => ({ tournament, viewerId, fixture })),
  );

  function linkOf({ id, status, matchId }: Fixture): string | undefined {
    if (status === 'open') return withQuery(routes.myTable, { id: tournament.id, fixture: id });
    return status === 'done' && matchId ? replayUrl(matchId) : undefined;
  }

  function row(game: GameProps): ReactNode {
    const { fixture, viewerId } = game;
    const opponent = opponentOf(game);
    const { bye, result, appointment, reports, overdue } = fixture;
    const details = [
      !tournament.traits.anyOrder && text.round(fixture),
      tournament.hasColours && opponent && text.colour(fixture.players[0] === viewerId ? 0 : 1),
      result && outcomeText(countedOutcome(fixture)),
      appointment &&
        league(appointment.agreed ? 'date.on' : 'date.pending', { time: formats.dateTime(appointment.startsAt) }),
    ];
    return (
      <Item
        key={`${viewerId} ${fixture.id}`}
        href={linkOf(fixture)}
        title={opponent ? entrants.name(opponent) : bye ? text.result(fixture) : t('seat.undecided')}
        details={<Details items={details} />}
      >
        {reports.length > 0 && (
          <Badge tone="warning">{t(reports.length > 1 ? 'games.disputed' : 'games.unconfirmed')}</Badge>
        )}
        {overdue && reports.length === 0 && <Badge tone="danger">{league('overdue')}</Badge>}
      </Item>
    );
  }

  return (
    games.length > 0 && (
      <Card flush title={t('games.title')}>
        <ItemList>{games.map(row)}</ItemList>
      </Card>
    )
  );
}
