import type { ImportedTournament, ImportReport } from '@scorebook/contracts';
import { Badge, LinkButton, Muted, Notice, Row, Stack } from '@scorebook/ui-kit';
import { Details, tournamentUrl } from '@scorebook/ui-page';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { Findings, Rows } from './lists';
import type { Tense } from './match-report';
import styles from './imports.module.css';

const TONES = { added: 'accent', duplicate: 'neutral', refused: 'danger' } as const;

/** Those with something to look at come first. */
export function Tournaments({ report, tense }: { report: ImportReport; tense: Tense }): ReactNode {
  const t = useText('imports');
  const weight = ({ status, findings }: ImportedTournament): number =>
    status === 'refused' ? 2 : Math.min(findings.length, 1);
  const ordered = [...report.tournaments.entries()].sort(([, a], [, b]) => weight(b) - weight(a));
  return (
    <Rows items={ordered} keyOf={([place]) => place}>
      {([, { status, id, name, players, members, rounds, findings }]) => (
        <Stack gap="s">
          <Row justify="between">
            <div className={styles.heading}>
              <p className={styles.name}>{name}</p>
              <Row>
                <Badge tone={TONES[status]}>
                  {findings.some(({ code }) => code === 'replaces-earlier-import')
                    ? t('status.later')
                    : t(status === 'added' && tense === 'preview' ? 'status.new' : `status.${status}`)}
                </Badge>
                {players > 0 && (
                  <Muted>
                    <Details
                      items={[
                        t('tournament.size', { players, rounds }),
                        status === 'added' && t('people', { members, guests: players - members }),
                      ]}
                    />
                  </Muted>
                )}
              </Row>
            </div>
            {id && (
              <LinkButton size="small" href={tournamentUrl(id)}>
                {t('tournament.open')}
              </LinkButton>
            )}
          </Row>
          {report.tournament?.status === 'refused' && <Notice tone="warning">{t('tournament.refused')}</Notice>}
          <Findings findings={findings} />
        </Stack>
      )}
    </Rows>
  );
}
