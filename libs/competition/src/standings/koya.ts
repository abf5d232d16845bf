import { summed, sumOf, type Calculation } from './arithmetic';
import { meetingsOf, remembered, termOf, type Scorecard, type Scorecards } from './scorecards';

const scoredHalf = remembered<Scorecard, boolean>();

/** The maximum is taken from the rounds that each opponent has completed, so it holds at any point of an event. */
export function koya(card: Scorecard, { swiss, table }: Scorecards): Calculation {
  const qualifies = (opponent: Scorecard): boolean =>
    scoredHalf(opponent, () => {
      const { length } = swiss ? opponent.results : meetingsOf(opponent);
      return opponent.points >= sumOf([(length * table.scoring.win) / 2]);
    });
  return summed(
    meetingsOf(card).map((meeting) => ({
      ...termOf(meeting, meeting.points),
      ...(!qualifies(meeting.opponent) && { dropped: true }),
    })),
  );
}
