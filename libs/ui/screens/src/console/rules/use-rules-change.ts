import type { RulesChange, Tournament } from '@scorebook/contracts';
import { write } from '../../api/http';
import { tournamentPath } from '../../api/tournaments';
import { useWrite, type Write } from '../../api/use-write';

export function useRulesChange({ id }: Tournament, onDone?: () => void): Write<RulesChange> {
  return useWrite((change: RulesChange) => write('PATCH', `${tournamentPath(id)}/rules`, change), onDone);
}
