import {
  ABSENCE_SHARES,
  fullRules,
  longestGap,
  LOSS_SHARES,
  OWN_VALUES,
  REVALUATIONS,
  SHARES,
  topValueFor,
} from '@scorebook/formats-keizer';
import { LIMITS } from '@scorebook/games-core';
import { Muted, Notice } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import type { SetUpProps } from '../../core/plan';
import { CountField, OneOf } from '../../fields/rule-fields';
import { useText } from './messages';
import styles from '../../fields/setup.module.css';

const GAPS = [0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15];
const HIGHEST_TOP = 9999;

export function GapField({ value, onChange }: { value: number; onChange: (gap: number) => void }): ReactNode {
  const t = useText('keizer');
  return (
    <OneOf
      label={t('rematchGap.name')}
      values={GAPS}
      value={value}
      nameOf={(count) => t('rematchGap.rule', { count })}
      onChange={onChange}
    />
  );
}

export function KeizerFields({ plan: { rules }, setRules }: SetUpProps): ReactNode {
  const t = useText('keizer');
  return (
    <CountField
      label={t('rounds')}
      max={LIMITS.swissRounds}
      placeholder={t('openEnded')}
      value={rules.rounds}
      onChange={(rounds) => setRules({ rounds })}
    />
  );
}

export function ValueFields({ plan, players, setRules }: SetUpProps): ReactNode {
  const t = useText('keizer');
  const fields = useText('ruleFields');
  const rules = fullRules(plan.rules);
  return (
    <div className={styles.fields}>
      <GapField value={rules.rematchGap} onChange={(rematchGap) => setRules({ rematchGap })} />
      <CountField
        label={t('topValue.name')}
        max={HIGHEST_TOP}
        placeholder={t('topValue.usual', { top: topValueFor(Math.max(players.length, 2), {}) })}
        value={rules.topValue}
        onChange={(topValue) => setRules({ topValue })}
      />
      <OneOf
        label={t('ownValue.name')}
        values={OWN_VALUES}
        value={rules.ownValue}
        nameOf={(way) => t(`ownValue.${way}`)}
        onChange={(ownValue) => setRules({ ownValue })}
      />
      <OneOf
        label={t('revaluation.name')}
        values={REVALUATIONS}
        value={rules.revaluation}
        nameOf={(way) => t(`revaluation.${way}`)}
        onChange={(revaluation) => setRules({ revaluation })}
      />
      {ABSENCE_SHARES.map((name) => (
        <OneOf
          key={name}
          label={t(name)}
          values={SHARES}
          value={rules[name]}
          nameOf={(share) => t('share', { share })}
          onChange={(share) => setRules({ [name]: share })}
        />
      ))}
      <OneOf
        label={t('lossShare.name')}
        values={LOSS_SHARES}
        value={rules.lossShare}
        nameOf={(share) => t('lossShare.rule', { share })}
        onChange={(lossShare) => setRules({ lossShare })}
      />
      <CountField
        label={t('excusedLimit.name')}
        hint={t('excusedLimit.hint')}
        max={LIMITS.swissRounds}
        placeholder={fields('noLimit')}
        value={rules.excusedLimit}
        onChange={(excusedLimit) => setRules({ excusedLimit })}
      />
    </div>
  );
}

export function KeizerShape({ plan, players: { length: count } }: SetUpProps): ReactNode {
  const t = useText('keizer');
  const rules = fullRules(plan.rules);
  const [top, gap, suits] = [topValueFor(count, rules), rules.rematchGap, longestGap(count)];
  return (
    <>
      <Muted>{t('shape', { top, bottom: top - count + 1 })}</Muted>
      {gap > suits && <Notice tone="warning">{t('tight', { count, gap, suits })}</Notice>}
    </>
  );
}
