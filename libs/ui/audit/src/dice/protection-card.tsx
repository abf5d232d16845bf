import { Badge, Card } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { PROTECTIONS, type Protection } from './protection';
import styles from './dice.module.css';

/** Explains each kind of protection that the match's rolls had. */
export function ProtectionCard({ protections }: { protections: readonly Protection[] }): ReactNode {
  const t = useText('dice');
  return (
    <Card title={t('protection.title')}>
      <dl className={styles.protections}>
        {PROTECTIONS.map((kind) => {
          const count = protections.filter((each) => each.kind === kind).length;
          return (
            count > 0 && (
              <div key={kind}>
                <dt>
                  {t(`protection.${kind}.name`)}{' '}
                  <Badge tone={kind === 'both' ? 'accent' : undefined}>{t('protection.count', { count })}</Badge>
                </dt>
                <dd>{t(`protection.${kind}.text`)}</dd>
              </div>
            )
          );
        })}
      </dl>
    </Card>
  );
}
