import type { Fixture, Tournament } from '@scorebook/contracts';
import { useFormats, useGameText } from '@scorebook/ui-text';
import { useText } from './messages';
import { useOutcomeText } from './outcome';

export type Report = Fixture['reports'][number];

/** A report in words, with the winner's points first: "Anna won 7–4". */
export function useReportText(tournament: Tournament): (fixture: Fixture, report: Omit<Report, 'player'>) => string {
  const t = useText('result');
  const game = useGameText();
  const formats = useFormats();
  const outcomeText = useOutcomeText(tournament);
  return ({ players }, { winner, score, playedOn }) => {
    const outcome = outcomeText({ winner, forfeit: false });
    const [first = '', second = ''] =
      (winner === players[1] ? score?.toReversed() : score)?.map((points) => game.score(tournament.kind, points)) ?? [];
    const result = score ? t('report.withScore', { outcome, first, second }) : outcome;
    return playedOn ? t('report.withDay', { result, day: formats.day(playedOn) }) : result;
  };
}
