import type { ImportReport } from '@scorebook/contracts';
import { Muted, Notice, Row, Stack } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { FindingList } from '../parts/finding-list';
import { LinkButton } from '../parts/links';
import { Details } from '../parts/page';
import { tournamentUrl } from '../routes';
import { useText } from '../text/use-text';

const TONES = { added: 'success', duplicate: 'info', asking: 'info', refused: 'warning' } as const;

interface TournamentReportProps {
  tournament: NonNullable<ImportReport['tournament']>;
  /** Comes before the findings. */
  children?: ReactNode;
}

/** What became of a TRF file. */
export function TournamentReport({ tournament, children }: TournamentReportProps): ReactNode {
  const t = useText('imports');
  const { status, id, name, players, members, rounds, findings } = tournament;
  const groups = [
    ['faults', findings.filter(({ severity }) => severity === 'error')],
    ['remarks', findings.filter(({ severity }) => severity !== 'error')],
  ] as const;

  return (
    <Stack>
      <Notice tone={TONES[status]}>{t(`tournament.${status}`)}</Notice>
      {players > 0 && (
        <Row justify="between">
          <div>
            <h3>{name}</h3>
            <Muted>
              <Details
                items={[
                  t('tournament.size', { players, rounds }),
                  status === 'added' && t('people', { members, guests: players - members }),
                ]}
              />
            </Muted>
          </div>
          {id && (
            <LinkButton href={tournamentUrl(id)} variant="primary">
              {t('tournament.open')}
            </LinkButton>
          )}
        </Row>
      )}
      {children}
      {groups.map(
        ([group, found]) =>
          found.length > 0 && (
            <Stack key={group} gap="s">
              <h3>{t(`tournament.${group}`)}</h3>
              <FindingList findings={found} />
            </Stack>
          ),
      )}
    </Stack>
  );
}
