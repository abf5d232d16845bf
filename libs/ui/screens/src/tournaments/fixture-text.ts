import type { Entrant, Fixture, Section, Standing, Tournament } from '@scorebook/contracts';
import type { BySeat, Seat } from '@scorebook/games-core';
import { useFormatter } from 'next-intl';
import { useNames } from '../text/use-names';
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
  /** "1–0", "½–½", "7–4", "W–L", "+/−", "Bye", "Adjourned at 3–3". Null while there is nothing to tell. */
  result(fixture: Fixture): string | null;
  /** Each side's part of a result, in the order of the fixture's players. */
  sides(fixture: Fixture): BySeat<string> | null;
  /** "Winner", "Consolation winner". Null for whoever has won no final. */
  title(row: Standing): string | null;
  /** "Anna withdrew", where that is why a game is forfeited, not played or not counted. */
  leaver(fixture: Fixture): string | null;
  /** "White". */
  colour(seat: Seat): string;
  /** "3½". */
  points(points: number): string;
}

/** A longer match that was played, and has no score to show. The event's "1–0" would be mistaken for one. */
export function lacksScore({ result, score, length, winner, players }: Fixture): boolean {
  // Whoever concedes may be ahead, and that score would name the wrong winner.
  const telling = score && (result?.drawn || score[0] > score[1] === (winner === players[0]));
  return result?.type === 'played' && !result.losers && length !== 1 && !telling;
}

/** The players whose leaving is why a game is forfeited, not played or not counted. */
export function leaversIn({ entrants }: Tournament, { players, annulled, source, winner }: Fixture): Entrant[] {
  if (!annulled && source !== 'withdrawal') return [];
  return entrants.filter(
    ({ id, status }) =>
      (status === 'withdrawn' || status === 'disqualified') && players.includes(id) && (annulled || id !== winner),
  );
}

export function usePointsText(): (points: number) => string {
  const t = useText('fixtures');
  const format = useFormatter();
  return (points) => (points % 1 === 0.5 ? t('half', { whole: Math.floor(points) }) : format.number(points));
}

export function useFixtureText(tournament: Tournament): FixtureText {
  const t = useText('fixtures');
  const points = usePointsText();
  const personName = useNames();
  const upper = tournament.format === 'double-elimination';

  /** Rounds are named by their distance from the section's last, where that is a final. */
  function distance({ section, round }: Place): { round: number; remaining: number } {
    if (section === 'main') return { round, remaining: isBracket(tournament) ? tournament.rounds - round : Infinity };
    const last = tournament.fixtures.findLast((fixture) => fixture.section === section)?.round ?? round;
    return { round, remaining: last - round };
  }

  function sides(fixture: Fixture): BySeat<string> | null {
    const { result, score, length, winner, players } = fixture;
    if (!result) return null;
    const { win, draw, loss } = tournament.rules.scoring;
    const side = (seat: 0 | 1): string => {
      const won = winner !== null && winner === players[seat];
      if (result.type !== 'played') return t(won ? 'forfeitWin' : 'forfeitLoss');
      if (result.losers) return points(result.losers.includes(players[seat] ?? '') ? loss : draw);
      if (lacksScore(fixture)) return t(`outcomes.${result.drawn ? 'draw' : won ? 'win' : 'loss'}`);
      return points(score && length !== 1 ? score[seat] : result.drawn ? draw : won ? win : loss);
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
    leaver: (fixture) =>
      leaversIn(tournament, fixture)
        .map((each) => t('left', { name: personName(each), status: each.status }))
        .join(', ') || null,
    // A runner-up is first without a won final, if its winner is disqualified.
    title: ({ player, section, wonSection, rank, out }) =>
      wonSection || (out && rank === 1 && player === tournament.winner?.id)
        ? t('title', { section: rank === 1 ? 'main' : section.replace('-', '_') })
        : null,
    colour: (seat) => t(`colours.${colourOf(tournament, seat)}`),
    points,
  };
}
