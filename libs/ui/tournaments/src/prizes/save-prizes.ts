import type { PrizeList, Prizes } from '@scorebook/contracts';
import { write } from '@scorebook/ui-api';

export function savePrizes(id: string, list: PrizeList): Promise<Prizes> {
  return write('PUT /tournaments/{id}/prizes', { path: { id }, body: list });
}
