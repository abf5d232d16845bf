import type { Replay } from '@scorebook/contracts';
import { otherSeat, type Seat } from '@scorebook/games-core';
import { Alternatives, GameChooser, PlaybackControls, usePlayback, type Place } from '@scorebook/ui-analysis';
import type { GameUi } from '@scorebook/ui-boards';
import { Button } from '@scorebook/ui-kit';
import { linesOf, MoveList } from '@scorebook/ui-play';
import { ArrowUpDown } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { unpackFrames, type PackedMatch } from './packed';
import styles from './replayer.module.css';

const NO_ACTIONS = [[], []] as const;

/** The club's own board and move list, on what the page holds. */
export function Replayer({ ui, match }: { ui: GameUi; match: PackedMatch }): ReactNode {
  const t = useText('site');
  const { kind, names, ending, games } = match;
  const [place, setPlace] = useState<Place>({ game: 1, line: 0, step: 0 });
  const [bottom, setBottom] = useState<Seat>(0);
  const { game } = place;
  const replay = useMemo(
    (): Replay => ({
      games,
      game,
      frames: unpackFrames(match.frames[game - 1] ?? []),
      findings: [],
      unplayed: null,
      tags: {},
    }),
    [match, games, game],
  );
  const lines = useMemo(() => linesOf(replay.frames), [replay]);
  const playback = usePlayback(replay, lines, place, setPlace);
  const spot = { line: playback.line, step: playback.step };
  const frames = lines[spot.line]?.entries ?? [];
  const frame = frames[spot.step];
  const atEnd = game === games.length && spot.line === 0 && spot.step === playback.lastStep;

  return (
    <div className={styles.replayer}>
      <div>
        {frame && (
          <ui.Table
            key={game}
            view={frame.view}
            names={names}
            bottom={bottom}
            mirrored={false}
            toAct={frames[spot.step + 1]?.step?.seat ?? null}
            ending={atEnd ? ending : null}
            actions={NO_ACTIONS}
            onAction={async () => false}
          />
        )}
      </div>
      <div className={styles.side}>
        <PlaybackControls playback={playback} />
        <GameChooser
          {...{ ui, names, replay, game }}
          onChoose={(chosen) => setPlace({ game: chosen, line: 0, step: 0 })}
        />
        <MoveList {...{ ui, names, lines }} current={spot} onSelect={playback.select} />
        <Alternatives {...{ kind, lines, spot }} onSelect={playback.select} />
        <Button variant="quiet" onClick={() => setBottom(otherSeat(bottom))}>
          <ArrowUpDown />
          {t('game.flip')}
        </Button>
      </div>
    </div>
  );
}
