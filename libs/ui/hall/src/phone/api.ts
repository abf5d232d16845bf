import type { NewRequest, Tournament } from '@scorebook/contracts';
import { write } from '@scorebook/ui-api';

export function cancelRegistration(id: string, player: string): Promise<Tournament> {
  return write('DELETE /tournaments/{id}/registrations/{player}', { path: { id, player } });
}

export function askArbiter(id: string, request: NewRequest): Promise<Tournament> {
  return write('POST /tournaments/{id}/requests', { path: { id }, body: request });
}
