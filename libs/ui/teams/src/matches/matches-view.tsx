import type { Tournament } from '@scorebook/contracts';
import { byeHolder, numbersTo, useEntrants, useFixtureText, useView, ViewLinks } from '@scorebook/ui-fixtures';
import type { FormatTab } from '@scorebook/ui-formats';
import { Card, EmptyState, Muted, Stack } from '@scorebook/ui-kit';
import { Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { roundOf, teamMatchesOf } from '../model';
import { MatchCard } from './match-card';
import styles from '../teams.module.css';

export const MATCHES_TAB: FormatTab = { id: 'pairings', label: 'teams.tabs.matches', View: MatchesView };

function MatchesView({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('teams');
  const text = useFixtureText(tournament);
  const { name } = useEntrants(tournament);
  const view = useView();
  const all = teamMatchesOf(tournament, null);
  const last = all.reduce((most, each) => Math.max(most, roundOf(tournament, each)), 0);
  const open = all.find(({ status }) => status === 'open');
  // Without a round in the address, the page moves on with the play.
  const current = open ? roundOf(tournament, open) : last;
  const round = Math.min(view.count('round') || current, last);
  const bye = tournament.traits.paired && byeHolder(tournament, round);
  if (last === 0)
    return (
      <Card>
        <EmptyState icon={<Hourglass />} title={t('noMatches')} />
      </Card>
    );
  return (
    <Stack>
      {last > 1 && (
        <ViewLinks
          look="pills"
          label={t('rounds')}
          links={numbersTo(last).map((each) => ({
            text: text.heading({ section: 'main', round: each }),
            query: { tab: MATCHES_TAB.id, round: each === current ? undefined : each },
            current: each === round,
          }))}
        />
      )}
      <div className={styles.cards}>
        {teamMatchesOf(tournament, round).map((fixture) => (
          <MatchCard key={fixture.id} tournament={tournament} fixture={fixture} />
        ))}
      </div>
      {bye && <Muted>{t('bye', { team: name(bye) })}</Muted>}
    </Stack>
  );
}
