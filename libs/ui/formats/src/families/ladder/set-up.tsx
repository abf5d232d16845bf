import { Field, Muted } from '@scorebook/ui-kit';
import { hasDraws } from '@scorebook/ui-results';
import type { ReactNode } from 'react';
import type { SetUpProps } from '../../core/plan';
import styles from './ladder.module.css';
import { useText } from './messages';
import { TermFields, termsInUse, type Term } from './term-fields';

const MAIN: readonly Term[] = ['reach', 'playDays'];

export function LadderFields({ plan: { rules }, setRules }: SetUpProps): ReactNode {
  const t = useText('ladder');
  return (
    <>
      <TermFields names={MAIN} rules={rules} onChange={setRules} />
      <Field label={t('lastDay')} hint={t('lastDayHint')}>
        <input
          type="date"
          value={rules.deadline ?? ''}
          onChange={({ target }) => setRules({ deadline: target.value || null })}
        />
      </Field>
    </>
  );
}

export function MoreLadderFields({ plan: { rules, choice }, setRules }: SetUpProps): ReactNode {
  const names = termsInUse(rules, hasDraws(choice)).filter((name) => !MAIN.includes(name));
  return (
    <div className={styles.terms}>
      <TermFields names={names} rules={rules} onChange={setRules} />
    </div>
  );
}

export function LadderShape({ players }: SetUpProps): ReactNode {
  return <Muted>{useText('ladder')('shape', { count: players.length })}</Muted>;
}
