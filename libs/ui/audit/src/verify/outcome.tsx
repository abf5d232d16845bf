import { Card, DataTable, Muted, Stack } from '@scorebook/ui-kit';
import { Details } from '@scorebook/ui-page';
import { useGameText } from '@scorebook/ui-text';
import type { MatchOutcome, Sound, TournamentOutcome } from '@scorebook/verify';
import { useFormatter } from 'next-intl';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { ClubLists } from './club-lists';

function MatchResult({ match: { kind, players, score, result } }: { match: MatchOutcome }): ReactNode {
  const t = useText('verify');
  const unnamed = useText('common')('unnamed');
  const game = useGameText();
  const [first = unnamed, second = unnamed] = players.map(({ label }) => label ?? unnamed);
  const winner = players.find(({ id }) => id === result?.winner);
  const ending = winner
    ? t('outcome.won', { name: winner.label ?? unnamed })
    : t(result ? 'outcome.noWinner' : 'outcome.unfinished');
  return (
    <Card title={t('outcome.title')}>
      <Stack gap="s">
        <strong>{t('outcome.match', { first, second })}</strong>
        <Muted>
          <Details items={[game.name(kind), ending, score?.map((points) => game.score(kind, points)).join('–')]} />
        </Muted>
        <Muted>{t('outcome.labels')}</Muted>
      </Stack>
    </Card>
  );
}

function Standings({ tournament: { label, standings } }: { tournament: TournamentOutcome }): ReactNode {
  const t = useText('verify');
  const unnamed = useText('common')('unnamed');
  const format = useFormatter();
  return (
    <Card title={t('outcome.standings')} action={label}>
      <Muted>{t('outcome.labels')}</Muted>
      <DataTable
        label={t('outcome.standings')}
        rows={standings}
        keyOf={({ player }) => player}
        columns={[
          { heading: t('outcome.place'), cell: ({ rank }) => rank },
          { heading: t('outcome.name'), names: true, cell: (row) => row.label ?? unnamed },
          { heading: t('outcome.points'), cell: ({ points }) => format.number(points) },
        ]}
      />
    </Card>
  );
}

/** The outcome of a record, taken from its own events and labels and not from the server. */
export function Outcome({ verdict: { kind, match, tournaments, club } }: { verdict: Sound }): ReactNode {
  if (club) return <ClubLists club={club} named={kind === 'backup'} />;
  const [tournament] = tournaments;
  if (match) return <MatchResult match={match} />;
  return tournament && tournament.standings.length > 0 && <Standings tournament={tournament} />;
}
