import type { ReactNode } from 'react';
import type { SetUpProps } from '../core/plan';
import { OneOf } from '../fields/rule-fields';
import { useText } from '../messages';

const FEW = [0, 1, 2, 3];

export function ByeFields({ plan: { rules }, setRules }: SetUpProps): ReactNode {
  const t = useText('ruleFields');
  const words = useText('tournamentRules');
  return (
    <>
      <OneOf
        label={words('names.byeLimit')}
        values={FEW}
        value={rules.byeLimit}
        nameOf={(count) => t('byeLimit', { count })}
        onChange={(byeLimit) => setRules({ byeLimit })}
      />
      <OneOf
        label={words('names.lateByes')}
        values={FEW}
        value={rules.lateByes}
        nameOf={(count) => t('lateByes', { count })}
        onChange={(lateByes) => setRules({ lateByes })}
      />
    </>
  );
}
