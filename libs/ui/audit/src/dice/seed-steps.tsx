import type { MatchDice } from '@scorebook/contracts';
import { SEATS, type BySeat } from '@scorebook/games-core';
import { Badge, Card, Facts, Notice } from '@scorebook/ui-kit';
import { useFormats } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import type { DiceCheck } from './check-dice';
import styles from './dice.module.css';

interface SeedStepsProps {
  dice: MatchDice;
  check: DiceCheck | null;
  names: BySeat<string>;
}

export function SeedSteps({ dice: { seeds, playerSeeds, chains }, check, names }: SeedStepsProps): ReactNode {
  const t = useText('dice');
  const formats = useFormats();
  const code = (value: string | null): ReactNode => (value ? <code>{value}</code> : t('steps.players.none'));
  return (
    <Card title={t('steps.title')}>
      <ol className={styles.steps}>
        <li>
          <h3>{t('steps.commit.title')}</h3>
          <p>{t('steps.commit.text')}</p>
          <Facts
            items={seeds.map(({ commitment, committedAt }, index) => [
              t('steps.commit.fact', { number: index + 1, when: formats.dateTime(committedAt) }),
              code(commitment),
            ])}
          />
          {seeds.length > 1 && <Notice tone="warning">{t('steps.commit.renewed')}</Notice>}
        </li>
        <li>
          <h3>{t('steps.players.title')}</h3>
          <p>{t('steps.players.text')}</p>
          {check && (
            <Facts
              items={SEATS.map((seat) => [t('steps.players.fact', { name: names[seat] }), code(playerSeeds[seat])])}
            />
          )}
        </li>
        {chains.length > 0 && (
          <li>
            <h3>{t('steps.chains.title')}</h3>
            <p>{t('steps.chains.text')}</p>
            <Facts
              items={chains.map(({ seat, commitment, committedAt }, index) => [
                t('steps.chains.fact', {
                  name: names[seat],
                  number: chains.slice(0, index + 1).filter((chain) => chain.seat === seat).length,
                  when: formats.dateTime(committedAt),
                }),
                code(commitment),
              ])}
            />
          </li>
        )}
        <li>
          <h3>{t('steps.reveal.title')}</h3>
          <p>{t('steps.reveal.text')}</p>
          {check && (
            <Facts
              items={seeds.map(({ seed }, index) => [
                t('steps.reveal.fact', { number: index + 1 }),
                check.seeds[index] === null ? (
                  t('steps.reveal.lost')
                ) : (
                  <>
                    {code(seed)}{' '}
                    <Badge tone={check.seeds[index] ? 'accent' : 'danger'}>
                      {t(check.seeds[index] ? 'steps.reveal.fits' : 'steps.reveal.differs')}
                    </Badge>
                  </>
                ),
              ])}
            />
          )}
        </li>
      </ol>
    </Card>
  );
}
