import type { Match } from '@scorebook/contracts';
import { useEffect, useEffectEvent, useRef } from 'react';
import type { Speaker } from '../sound/sound';

/** What no move announces: a challenge accepted, clocks that start or start again, a match conceded. */
export function usePhaseSounds({ phase, clock }: Match, speaker: Speaker): void {
  const stage = phase === 'play' && clock?.paused ? 'paused' : phase;
  const heard = useRef(stage);
  const announce = useEffectEvent(() => stage !== 'paused' && speaker.play(stage === 'over' ? 'end' : 'start'));
  useEffect(() => {
    if (heard.current !== stage) announce();
    heard.current = stage;
  }, [stage]);
}
