import type { Action } from '@scorebook/contracts';
import type { Seat } from '@scorebook/games-core';
import { useRef, useState } from 'react';
import type { TableProps } from '../../game-ui';

export interface Poster {
  readonly busy: boolean;
  /** False when the action was refused, failed, or came while another was on its way. */
  post(seat: Seat, action: Action): Promise<boolean>;
}

export function usePoster(onAction: TableProps['onAction']): Poster {
  const [busy, setBusy] = useState(false);
  // State would let a second press through before the next render.
  const inFlight = useRef(false);

  const post = async (seat: Seat, action: Action): Promise<boolean> => {
    if (inFlight.current) return false;
    inFlight.current = true;
    setBusy(true);
    try {
      return await onAction(seat, action);
    } catch {
      // The screen reports failures; the table only has to roll back.
      return false;
    } finally {
      inFlight.current = false;
      setBusy(false);
    }
  };
  return { busy, post };
}
