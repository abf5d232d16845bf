import type { Match } from '@scorebook/contracts';
import { otherSeat, type Seat } from '@scorebook/games-core';
import { useSession } from '@scorebook/ui-api';
import { Button, usePreference } from '@scorebook/ui-kit';
import { ArrowLeftRight, ArrowUpDown } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';

export interface Orientation {
  readonly bottom: Seat;
  readonly mirrored: boolean;
  readonly flip: () => void;
  /** Absent where the game's board has no mirror image. */
  readonly mirror?: () => void;
}

/** Players sit at the bottom. The side that home is on is remembered for each viewer of this browser. */
export function useOrientation(match: Match | null, mirrorable: boolean): Orientation {
  const { viewer } = useSession();
  const [flipped, setFlipped] = useState(false);
  const [home, setHome] = usePreference(`scorebook.home.${viewer?.id ?? 'visitor'}`, ['right', 'left']);
  const own = viewer && match && [match.players[1], match.partners?.[1]?.id].includes(viewer.id) ? 1 : 0;
  return {
    bottom: flipped ? otherSeat(own) : own,
    mirrored: mirrorable && home === 'left',
    flip: () => setFlipped(!flipped),
    mirror: mirrorable ? () => setHome(home === 'left' ? 'right' : 'left') : undefined,
  };
}

export function OrientationButtons({ flip, mirror, mirrored }: Orientation): ReactNode {
  const t = useText('match');
  return (
    <>
      <Button variant="quiet" onClick={flip}>
        <ArrowUpDown />
        {t('flip')}
      </Button>
      {mirror && (
        <Button variant="quiet" onClick={mirror}>
          <ArrowLeftRight />
          {t(mirrored ? 'homeRight' : 'homeLeft')}
        </Button>
      )}
    </>
  );
}
