import { awaitsTable, ColourMark, isInRound, useEntrants, useFixtureText } from '@scorebook/ui-fixtures';
import { phoneStyles } from '@scorebook/ui-formats';
import { Notice } from '@scorebook/ui-kit';
import { Details } from '@scorebook/ui-page';
import { useFormats, useGameText } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { opponentOf, type GameProps } from './own-fixtures';

/** Where to sit, with which colour, against whom and when. */
export function SeatCard({ children, ...props }: GameProps & { children?: ReactNode }): ReactNode {
  const { tournament, fixture, viewerId } = props;
  const t = useText('phone');
  const card = useText('phoneCard');
  const league = useText('league');
  const game = useGameText();
  const formats = useFormats();
  const text = useFixtureText(tournament);
  const entrants = useEntrants(tournament);
  const { rules, traits, hasColours, revisions, kind } = tournament;
  const { table, board, section, round, deadline, status } = fixture;
  const opponent = opponentOf(props);
  const seat = fixture.players[0] === viewerId ? 0 : 1;
  const numbered =
    section === 'board' || (isInRound(tournament, fixture) && rules.tables === null && !tournament.congress);
  const teamTable = tournament.fixtures.find(({ id }) => id === fixture.within)?.table;
  const seatName = table !== null ? t('seat.table', { table }) : numbered && t('seat.board', { board });
  const place = teamTable ? `${t('seat.table', { table: teamTable })} · ${seatName}` : seatName;
  const times =
    (section === 'main' || section === 'board') && !traits.anyOrder
      ? revisions.find((each) => each.round === round)
      : undefined;
  const length = game.length(kind, fixture.length);

  return (
    <section
      className={phoneStyles.seat}
      data-urgent={status === 'open' || undefined}
      aria-label={card('label', { name: tournament.name })}
    >
      <div aria-live="polite">
        <p className={phoneStyles.occasion}>
          <Details items={[tournament.name, !traits.anyOrder && text.round(fixture)]} />
        </p>
        <p className={phoneStyles.place}>
          {place && <span>{place}</span>}
          <span className={phoneStyles.side}>
            {hasColours && (
              <span aria-hidden>
                <ColourMark tournament={tournament} side={seat} />
              </span>
            )}
            {hasColours ? text.colour(seat) : length}
          </span>
        </p>
        <h2 className={phoneStyles.opponent}>
          {opponent ? t('seat.against', { name: entrants.name(opponent) }) : t('seat.undecided')}
        </h2>
        <p>
          <Details
            items={[
              times?.startsAt && <b>{t('seat.starts', { time: formats.time(times.startsAt) })}</b>,
              times?.endsAt && t('seat.ends', { time: formats.time(times.endsAt) }),
              awaitsTable({ tournament, fixture }) && t('seat.notCalled'),
              hasColours && fixture.length > 1 && length,
              text.result(fixture),
              deadline && league(fixture.overdue ? 'overdueSince' : 'due', { day: formats.day(deadline) }),
            ]}
          />
        </p>
      </div>
      {fixture.changed && <Notice tone="warning">{t('seat.changed')}</Notice>}
      {children}
    </section>
  );
}
