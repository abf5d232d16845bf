import type { EngineLines } from '@scorebook/contracts';
import type { GamePosition } from '@scorebook/study';
import { routeQuery, type TypedQuery } from '@scorebook/ui-api';

export function linesQuery({ kind, variant, text }: GamePosition, lines: number): TypedQuery<EngineLines> {
  return {
    ...routeQuery('GET /engine-lines', { query: { kind, variant, position: text, lines }, follows: [] }),
    retry: false,
  };
}
