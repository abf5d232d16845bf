import { IconButton } from '@scorebook/ui-kit';
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import type { Playback } from './use-playback';
import styles from './playback-controls.module.css';

export function PlaybackControls({ playback }: { playback: Playback }): ReactNode {
  const t = useText('replay');
  const { line, step, lastStep, playing, jump } = playback;
  return (
    <>
      <div className={styles.controls} role="group" aria-label={t('controls')}>
        <IconButton
          variant="secondary"
          label={t('first')}
          disabled={line === 0 && step === 0}
          onClick={playback.rewind}
        >
          <ChevronFirst />
        </IconButton>
        <IconButton
          variant="secondary"
          label={t('previous')}
          disabled={!playback.hasPrevious}
          data-repeatable
          onClick={playback.previous}
        >
          <ChevronLeft />
        </IconButton>
        <IconButton variant="primary" label={t(playing ? 'pause' : 'play')} onClick={playback.togglePlaying}>
          {playing ? <Pause /> : <Play />}
        </IconButton>
        <IconButton
          variant="secondary"
          label={t('next')}
          disabled={!playback.hasNext}
          data-repeatable
          onClick={playback.next}
        >
          <ChevronRight />
        </IconButton>
        <IconButton variant="secondary" label={t('last')} disabled={step === lastStep} onClick={() => jump(lastStep)}>
          <ChevronLast />
        </IconButton>
      </div>
      <input
        className={styles.slider}
        type="range"
        max={lastStep}
        value={step}
        aria-label={t('slider')}
        aria-valuetext={t('progress', { step, lastStep })}
        onChange={({ target }) => jump(target.valueAsNumber)}
      />
    </>
  );
}
