import { refuser, type Refuse } from '@scorebook/games-core';

type Code = 'event-not-found';

export const refuseAudit: Refuse<Code> = refuser<Code>(
  { 'event-not-found': ['missing', 'The log has no event at this position that you may see.'] },
  { 'event-not-found': 'A naplónak ezen a helyén nincs olyan esemény, amelyet megnézhetnél.' },
);
