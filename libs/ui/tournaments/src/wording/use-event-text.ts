import type { Fixture, Standing, Tournament } from '@scorebook/contracts';
import { otherSeat, type Seat } from '@scorebook/games-core';
import { leaversIn, stageOf, useEntrants, useFixtureText, type FixtureText } from '@scorebook/ui-fixtures';
import { useFormatName } from '@scorebook/ui-formats';
import { isSingleMatch } from '@scorebook/ui-teams';
import { useClockText, useGameText, useNameOrder } from '@scorebook/ui-text';
import { useText } from '../messages';
import { tableOf, type Place, type Round } from './seating';

/** The wording that paper and the wall share. */
export interface EventText extends FixtureText {
  /** The game, the clock and the format. */
  readonly about: string;
  name(player: string | null): string;
  /** With "(Withdrawn)" or the like, where that explains what became of the game. */
  seated(fixture: Fixture | undefined, player: string | null): string;
  byName<Row>(rows: readonly Row[], playerOf: (row: Row) => string): Row[];
  roundName(round: Round): string;
  /** What the number of a game stands for. Where rounds overlap it is no place to sit, unless tables are called. */
  tableHeading(round: Round): string;
  table(fixture: Fixture): string;
  /** "White", or "Player 1" in a game with no colours. */
  side(seat: Seat): string;
  /** The heading over that side's entrants. A team has no colour. */
  sideHeading(seat: Seat): string;
  /** With the title, for whoever has won one. */
  reached(row: Standing): string;
  /** The opponent, or why there is none. */
  against(place: Place): string;
}

export function useEventText(tournament: Tournament): EventText {
  const t = useText('event');
  const list = useText('tournaments');
  const system = useFormatName(tournament);
  const states = useText('progress');
  const excuses = useText('excuses');
  const game = useGameText();
  const { control } = useClockText();
  const fixtures = useFixtureText(tournament);
  const entrants = useEntrants(tournament);
  const compare = useNameOrder();
  const { kind, variant, clock, rules, traits, hasColours } = tournament;
  const name = (player: string | null): string => (player === null ? '' : entrants.name(player));
  const side = (seat: Seat): string => (hasColours ? fixtures.colour(seat) : t('seat', { number: seat + 1 }));

  function seated(fixture: Fixture | undefined, player: string | null): string {
    const gone = fixture && leaversIn(tournament, fixture).find(({ id }) => id === player);
    return gone
      ? `${name(player)} (${states(gone.status === 'disqualified' ? 'states.disqualified' : 'states.withdrawn')})`
      : name(player);
  }

  function against(place: Place): string {
    if (!place.fixture) return place.excuse ? excuses(place.excuse) : t(`absences.${place.absence}`);
    const { fixture, seat } = place;
    if (fixture.cancelled) return [t('absences.cancelled'), fixtures.leaver(fixture)].filter(Boolean).join(': ');
    return fixture.bye ? t('absences.bye') : seated(fixture, fixture.players[otherSeat(seat)]);
  }

  function roundName(round: Round): string {
    if (round === 'due') return t('round.due');
    if (round === 0) return t('round.before');
    const { last } = stageOf(tournament, { section: 'main', round }).rounds;
    return t(traits.openEnded ? 'round.open' : 'round.of', { round, rounds: last });
  }

  return {
    ...fixtures,
    about: [
      tournament.congress?.name !== tournament.name && tournament.congress?.name,
      game.variant(kind, variant),
      clock && control(clock),
      isSingleMatch(tournament) ? list('teamMatch') : system,
      tournament.cancelled && list('status.cancelled'),
    ]
      .filter(Boolean)
      .join(' · '),
    name,
    seated,
    byName: (rows, playerOf) => rows.toSorted((a, b) => compare(name(playerOf(a)), name(playerOf(b)))),
    roundName,
    tableHeading: (round) =>
      t(
        rules.tables !== null || (tournament.congress && !traits.anyOrder && !traits.continuous)
          ? 'columns.table'
          : round === 'due' || tournament.boards || stageOf(tournament, { section: 'main', round }).traits.bracket
            ? 'columns.match'
            : 'columns.board',
      ),
    table: (fixture) => String(tableOf(tournament, fixture) ?? '–'),
    side,
    sideHeading: (seat) => (tournament.boards ? t(seat === 0 ? 'columns.team' : 'columns.opponents') : side(seat)),
    reached: (row) => fixtures.title(row) ?? fixtures.reached(row),
    against,
  };
}
