import type { Scoring } from '@scorebook/contracts';
import { usePointsText } from '@scorebook/ui-fixtures';
import type { ReactNode } from 'react';
import type { SetUpProps } from '../core/plan';
import { OneOf } from '../fields/rule-fields';
import { useText } from '../messages';
import { hasRule } from '../registry/parts';
import { stageTraits } from './outline';

const SCORINGS: readonly Scoring[] = [
  { win: 1, draw: 0.5, loss: 0, pairingBye: 1 },
  { win: 2, draw: 1, loss: 0, pairingBye: 2 },
  { win: 3, draw: 1, loss: 0, pairingBye: 3 },
  { win: 1, draw: 0, loss: 0, pairingBye: 1 },
];
const CORRECTIONS = ['immediate', 'fide'] as const;

/** How places are decided where there is a table. */
export function ScoringFields({ plan, setRules }: SetUpProps): ReactNode {
  const t = useText('ruleFields');
  const words = useText('tournamentRules');
  const points = usePointsText();
  const { rules } = plan;
  const { scoring } = rules;
  const stages = stageTraits(plan);
  const [{ tieRules, anyOrder }] = stages;

  function nameOf(index: number): string {
    const { win, draw, loss } = SCORINGS[index] ?? scoring;
    if (win === 1 && draw === 0) return t('matchWins');
    return t('scoring', { win: points(win), draw: points(draw), loss: points(loss) });
  }

  return (
    <>
      {hasRule(plan, 'scoring') && (
        <OneOf
          label={words('names.scoring')}
          values={[...SCORINGS.keys()]}
          value={SCORINGS.findIndex(
            ({ win, draw, loss }) => win === scoring.win && draw === scoring.draw && loss === scoring.loss,
          )}
          nameOf={nameOf}
          onChange={(index) => setRules({ scoring: SCORINGS[index] ?? scoring })}
        />
      )}
      {hasRule(plan, 'tieRule') && (
        <OneOf
          label={words('names.tieRule')}
          values={tieRules}
          value={rules.tieRule}
          nameOf={(rule) => t(`tieRules.${rule}`, { stages: stages.length })}
          onChange={(tieRule) => setRules({ tieRule })}
        />
      )}
      {!anyOrder && hasRule(plan, 'corrections') && (
        <OneOf
          label={words('names.corrections')}
          hint={words(`corrections.${rules.corrections}`)}
          values={CORRECTIONS}
          value={rules.corrections}
          nameOf={(rule) => t(`corrections.${rule}`)}
          onChange={(corrections) => setRules({ corrections })}
        />
      )}
    </>
  );
}
