import type { Action } from '@scorebook/contracts';
import type { Seat } from '@scorebook/games-core';
import { useRef, useState } from 'react';
import type { TableProps } from '../game-ui';

/** An action is ignored while another is on its way. */
type Delivery = 'accepted' | 'refused' | 'ignored';

export interface Poster {
  readonly busy: boolean;
  post(seat: Seat, action: Action): Promise<Delivery>;
}

export function usePoster(onAction: TableProps['onAction']): Poster {
  const [busy, setBusy] = useState(false);
  // State would let a second press through before the next render.
  const inFlight = useRef(false);

  const post = async (seat: Seat, action: Action): Promise<Delivery> => {
    if (inFlight.current) return 'ignored';
    inFlight.current = true;
    setBusy(true);
    try {
      return (await onAction(seat, action)) ? 'accepted' : 'refused';
    } catch {
      // The screen reports failures; the table only has to roll back.
      return 'refused';
    } finally {
      inFlight.current = false;
      setBusy(false);
    }
  };
  return { busy, post };
}
