import type { NewDraft, Tournament } from '@scorebook/contracts';
import { useWrite, writeMinimal } from '@scorebook/ui-api';
import { fixturesOfRound } from '@scorebook/ui-fixtures';
import { Button, Card, Notice } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { makeDraft } from './draft/api';
import { PairingFailure } from './draft/pairing-failure';
import { useText } from './messages';
import { FinishButton } from './steps/finish-button';
import { ReasonedButton } from './steps/reasoned-button';
import styles from './styles/console.module.css';

/** The rarer rulings on the current round, and on the length of the tournament. */
export function RoundTools({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('console');
  const words = useText('console');
  const { id, published: round, status, rules, traits, finishedEarly } = tournament;
  const redraft = useWrite((by: NewDraft['by']) => makeDraft(id, { round: 'current', by }));
  if (!traits.byRounds || round === 0 || tournament.cancelled) return null;

  const changeRounds = (rounds: number, reason?: string): Promise<void> =>
    writeMinimal('PATCH /tournaments/{id}/rules', { path: { id }, body: { rounds, reason } });
  const running = status === 'running';
  const results = fixturesOfRound(tournament, round).filter(({ result, live }) => result !== null || live).length;
  return (
    <Card title={t('tools.title')}>
      <div className={styles.tools}>
        {traits.paired &&
          running &&
          (['hand', 'rules'] as const).map((by) => (
            <Button key={by} size="small" disabled={redraft.isPending} onClick={() => redraft.mutate(by)}>
              {t(`tools.redraft.${by}`)}
            </Button>
          ))}
        <ReasonedButton
          danger
          size="small"
          label={t('tools.void.label', { round })}
          question={t('tools.void.question', { round })}
          perform={(reason) =>
            writeMinimal('POST /tournaments/{id}/rounds/{round}/void', { path: { id, round }, body: { reason } })
          }
        >
          <Notice tone="warning">{t('tools.void.loses', { count: results })}</Notice>
          <p>{t(traits.paired ? 'tools.void.paired' : 'tools.void.fixed')}</p>
        </ReasonedButton>
        {finishedEarly && (
          <ReasonedButton
            size="small"
            label={words('reopen.label')}
            question={words('reopen.question', { round })}
            perform={(reason) => changeRounds(Math.max(rules.rounds, round + 1), reason)}
          >
            <p>{words('reopen.consequence')}</p>
            <Notice tone="warning">{t('rules.warning')}</Notice>
          </ReasonedButton>
        )}
        {traits.paired && !traits.openEnded && !finishedEarly && (running || round === rules.rounds) && (
          <ReasonedButton
            size="small"
            label={t('tools.add.label')}
            question={t('tools.add.question', { rounds: rules.rounds + 1 })}
            perform={(reason) => changeRounds(rules.rounds + 1, reason)}
          >
            <Notice tone="warning">{t('rules.warning')}</Notice>
          </ReasonedButton>
        )}
        {running && !finishedEarly && round < rules.rounds && <FinishButton tournament={tournament} />}
      </div>
      <PairingFailure tournament={tournament} round="current" error={redraft.error} />
    </Card>
  );
}
