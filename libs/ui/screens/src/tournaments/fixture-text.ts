import type { Fixture, Section, Tournament } from '@scorebook/contracts';
import type { BySeat, Seat } from '@scorebook/games-core';
import { useFormatter } from 'next-intl';
import { useText } from '../text/use-text';
import { colourOf } from './colours';
import { isBracket } from './formats';

type Place = Pick<Fixture, 'section' | 'round'>;

export interface FixtureText {
  /** "Main draw", "Lower bracket". */
  section(section: Section): string;
  /** Of one fixture: "Round 3", "Consolation semi-final". */
  round(place: Place): string;
  /** Over all the fixtures of a round, where the section is already named: "Semi-finals". */
  heading(place: Place): string;
  /** "1–0", "½–½", "7–4", "+/−", "Bye", "Adjourned at 3–3". Null while there is nothing to tell. */
  result(fixture: Fixture): string | null;
  /** Each side's part of a result, in the order of the fixture's players. */
  sides(fixture: Fixture): BySeat<string> | null;
  /** "White". */
  colour(seat: Seat): string;
  /** "3½". */
  points(points: number): string;
}

export function usePointsText(): (points: number) => string {
  const t = useText('fixtures');
  const format = useFormatter();
  return (points) => (points % 1 === 0.5 ? t('half', { whole: Math.floor(points) }) : format.number(points));
}

export function useFixtureText(tournament: Tournament): FixtureText {
  const t = useText('fixtures');
  const points = usePointsText();
  const upper = tournament.format === 'double-elimination';

  /** Rounds are named by their distance from the section's last, where that is a final. */
  function distance({ section, round }: Place): { round: number; remaining: number } {
    if (section === 'main') return { round, remaining: isBracket(tournament) ? tournament.rounds - round : Infinity };
    const last = tournament.fixtures.findLast((fixture) => fixture.section === section)?.round ?? round;
    return { round, remaining: last - round };
  }

  function sides({ result, score, length, winner, players }: Fixture): BySeat<string> | null {
    if (!result) return null;
    const { win, draw, loss } = tournament.rules.scoring;
    const side = (seat: 0 | 1): string => {
      const won = winner !== null && winner === players[seat];
      if (result.type !== 'played') return t(won ? 'forfeitWin' : 'forfeitLoss');
      // Whoever concedes may be ahead, and that score would name the wrong winner.
      const telling = score && (result.drawn || score[0] > score[1] === (winner === players[0]));
      if (telling && length !== 1) return points(score[seat]);
      return points(result.drawn ? draw : won ? win : loss);
    };
    return [side(0), side(1)];
  }

  function result(fixture: Fixture): string | null {
    const { bye, cancelled, adjourned, score } = fixture;
    if (cancelled) return t('cancelled');
    if (bye) return t('bye');
    const shown = sides(fixture);
    if (shown) return t(fixture.result?.type === 'played' ? 'score' : 'forfeit', { first: shown[0], second: shown[1] });
    if (!adjourned) return null;
    return score ? t('adjournedAt', { first: points(score[0]), second: points(score[1]) }) : t('adjourned');
  }

  const nameOf = (section: Section): Section | 'upper' => (section === 'main' && upper ? 'upper' : section);
  return {
    section: (section) => t(`sections.${nameOf(section)}`),
    round: (place) => t(`rounds.${nameOf(place.section)}`, distance(place)),
    heading: (place) =>
      place.section === 'final' || place.section === 'third-place'
        ? t(`rounds.${place.section}`, distance(place))
        : t(place.section === 'main' || place.section === 'play-off' ? 'heading' : 'flightHeading', distance(place)),
    result,
    sides,
    colour: (seat) => t(`colours.${colourOf(tournament, seat)}`),
    points,
  };
}
