import type { RulesChange, Tournament } from '@scorebook/contracts';
import { useWrite, writeMinimal, type Write } from '@scorebook/ui-api';

export function useRulesChange({ id }: Tournament, onDone?: () => void): Write<RulesChange> {
  return useWrite(
    (change: RulesChange) => writeMinimal('PATCH /tournaments/{id}/rules', { path: { id }, body: change }),
    onDone,
  );
}
