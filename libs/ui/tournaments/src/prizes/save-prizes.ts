import type { PrizeList } from '@scorebook/contracts';
import { writeMinimal } from '@scorebook/ui-api';

export function savePrizes(id: string, list: PrizeList): Promise<void> {
  return writeMinimal('PUT /tournaments/{id}/prizes', { path: { id }, body: list });
}
