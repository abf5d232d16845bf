import { IconButton, usePageKeys } from '@scorebook/ui-kit';
import { LanguageSwitch, ThemeSwitch } from '@scorebook/ui-page';
import { ChevronLeft, ChevronRight, Maximize, Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from './messages';
import type { Paging } from './use-paging';
import styles from './wall.module.css';

/** A presenter's clicker sends the page keys. */
const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 };

function toggleFullScreen(): void {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

export function Controls({ paging: { paused, step, togglePause } }: { paging: Paging }): ReactNode {
  const t = useText('wall');
  usePageKeys(({ key }) => {
    const by = STEPS[key];
    if (by) step(by);
  });

  return (
    <div className={styles.controls}>
      <IconButton label={t('previous')} data-repeatable onClick={() => step(-1)}>
        <ChevronLeft />
      </IconButton>
      <IconButton label={t(paused ? 'resume' : 'pause')} onClick={togglePause}>
        {paused ? <Play /> : <Pause />}
      </IconButton>
      <IconButton label={t('next')} data-repeatable onClick={() => step(1)}>
        <ChevronRight />
      </IconButton>
      <LanguageSwitch />
      <ThemeSwitch />
      {document.fullscreenEnabled && (
        <IconButton label={t('fullScreen')} onClick={toggleFullScreen}>
          <Maximize />
        </IconButton>
      )}
    </div>
  );
}
