import type { CubeDecision } from '@scorebook/contracts';
import { Facts } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../messages';

export function CubeTable({ cube: { action, noDouble, take, chance } }: { cube: CubeDecision }): ReactNode {
  const t = useText('lines');
  const equity = (value: number): string => t('value.equity', { value });
  return (
    <>
      <strong>{t(`cube.action.${action}`)}</strong>
      <Facts
        items={[
          [t('cube.noDouble'), equity(noDouble)],
          [t('cube.take'), equity(take)],
          [t('cube.pass'), equity(1)],
          [t('cube.chance'), t('cube.percent', { chance })],
        ]}
      />
    </>
  );
}
