import { useEffect, useEffectEvent, useRef } from 'react';
import type { Sound, TableProps } from '../game-ui';

/** Sounds whenever `cue` changes, though not for what is already there when the table opens. */
export function useSound(onSound: TableProps['onSound'], cue: string, sound: Sound | null): void {
  const heard = useRef(cue);
  const play = useEffectEvent(() => sound && onSound?.(sound));
  useEffect(() => {
    if (heard.current !== cue) play();
    heard.current = cue;
  }, [cue]);
}
