import type { Finding, Frame, Match, Replay } from '@scorebook/contracts';
import { Notice, Stack } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import styles from './break-off.module.css';

function causeOf({ findings, unplayed }: Replay): Finding | undefined {
  return unplayed === null ? undefined : findings.findLast(({ severity }) => severity === 'error');
}

/** The move that could not be played has no frame, and its finding would put the blame on the legal move before it. */
export function framesBeforeBreak(replay: Replay): Frame[] {
  const cause = causeOf(replay);
  const isOther = ({ code, line }: Finding): boolean => code !== cause?.code || line !== cause.line;
  return replay.frames.map((frame) => ({ ...frame, findings: frame.findings.filter(isOther) }));
}

/** Where a record can be followed no further: why, and the rest of it as it was written. */
export function BreakOff({ match, replay }: { match: Match; replay: Replay }): ReactNode {
  const t = useText('replay');
  const imports = useText('imports');
  const cause = causeOf(replay);
  return (
    <Notice tone="warning">
      <Stack gap="s">
        <strong>{t('stops')}</strong>
        {cause && (
          <p>{match.sheet ? cause.message : imports('finding', { line: cause.line, message: cause.message })}</p>
        )}
        <p className={styles.unplayed}>{t('unplayed', { moves: replay.unplayed ?? '' })}</p>
      </Stack>
    </Notice>
  );
}
