import { BoardList, Legend, usePlayerSearch } from '@scorebook/ui-fixtures';
import { Card, EmptyState, Muted, Stack } from '@scorebook/ui-kit';
import { Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FormatTab, TournamentProps } from '../core/format-ui';
import { useText } from '../messages';

export const GAMES_TAB: FormatTab = { id: 'games', label: 'formatTabs.games', View: GamesView };

/** Where there are no rounds: the open games, and then those played, the latest first. */
function GamesView({ tournament }: TournamentProps): ReactNode {
  const t = useText('games');
  const rounds = useText('rounds');
  const search = usePlayerSearch(tournament);
  const games = tournament.fixtures.filter(({ bye, cancelled }) => !bye && !cancelled);
  if (games.length === 0) {
    return (
      <Card>
        <EmptyState icon={<Hourglass />} title={t('none')} text={t('noneHint')} />
      </Card>
    );
  }

  const found = games.filter(search.fits).toReversed();
  return (
    <Stack>
      {search.box}
      {found.length === 0 && <Muted>{rounds('notFound')}</Muted>}
      {(['open', 'played'] as const).map((group) => {
        const fixtures = found.filter(({ status }) => (status === 'done') === (group === 'played'));
        return (
          fixtures.length > 0 && (
            <Card key={group} flush title={t(group, { count: fixtures.length })}>
              <BoardList tournament={tournament} fixtures={fixtures} />
            </Card>
          )
        );
      })}
      <Legend />
    </Stack>
  );
}
