import { Button, usePreference } from '@scorebook/ui-kit';
import { Volume2, VolumeX } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useText } from '../messages';
import { openAudio, playCue, type Cue } from './tones';

const GESTURES = ['click', 'pointerup', 'keydown'];

export interface Speaker {
  readonly on: boolean;
  readonly toggle: () => void;
  readonly play: (cue: Cue) => void;
}

export function useSpeaker(): Speaker {
  const [setting, setSetting] = usePreference('scorebook.sound', ['on', 'off']);
  const on = setting === 'on';

  useEffect(() => {
    if (!on) return;
    if (navigator.userActivation?.hasBeenActive) openAudio();
    GESTURES.forEach((gesture) => addEventListener(gesture, openAudio));
    return () => GESTURES.forEach((gesture) => removeEventListener(gesture, openAudio));
  }, [on]);

  return { on, toggle: () => setSetting(on ? 'off' : 'on'), play: (cue) => on && playCue(cue) };
}

export function SoundButton({ on, toggle }: Speaker): ReactNode {
  const t = useText('match');
  return (
    <Button variant="quiet" onClick={toggle}>
      {on ? <Volume2 /> : <VolumeX />}
      {t(on ? 'mute' : 'unmute')}
    </Button>
  );
}
