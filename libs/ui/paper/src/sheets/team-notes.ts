import type { Tournament } from '@scorebook/contracts';
import { usePointsText } from '@scorebook/ui-fixtures';
import { useText } from '../messages';
import type { SheetProps } from './sheet';

/** What a team table's figures need beside them on paper. The penalties are today's, so a table as it once stood has none. */
export function useTeamNotes({ boards, entrants }: Tournament, asOf: SheetProps['asOf']): string[] {
  const t = useText('paper');
  const points = usePointsText();
  const penalties = entrants.flatMap(({ name, team: { penalty } = {} }) =>
    penalty && asOf?.at === undefined
      ? t('teams.penalty', {
          team: name ?? '',
          matchPoints: points(penalty.matchPoints),
          gamePoints: points(penalty.gamePoints),
        })
      : [],
  );
  return boards ? [t('teams.scores'), ...penalties] : [];
}
