import { Muted } from '@scorebook/ui-kit';
import { OnDemand } from '@scorebook/ui-play';
import { useCallback, useEffect, useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import { useText } from '../messages';
import type { Panel } from './panels';
import type { Study } from './use-study';
import styles from './board.module.css';

export function PanelBody({
  panel,
  study,
  matchId,
}: {
  panel: Panel;
  study: Study;
  matchId: string | null;
}): ReactNode {
  const t = useText('study');
  // A panel may list `play` among an effect's dependencies, so it stays the same function.
  const latest = useRef(study);
  useLayoutEffect(() => {
    latest.current = study;
  });
  const play = useCallback((moves: readonly string[]) => void latest.current.play(moves), []);
  const wipe = useEffectEvent(() => study.showMoves([]));
  useEffect(() => () => wipe(), []);
  // On a phone its tab is further down the page than it is.
  useEffect(() => void scrollTo(0, 0), []);

  return (
    <div className={styles.panel}>
      {study.board.toAct === null ? (
        <Muted>{t('over')}</Muted>
      ) : (
        <OnDemand>
          <panel.Body position={study.position} matchId={matchId} play={play} showMoves={study.showMoves} />
        </OnDemand>
      )}
    </div>
  );
}
