import type { Seat } from '@scorebook/games-core';
import type { ReceivedMatch } from '@scorebook/ui-api';
import { findGameUi } from '@scorebook/ui-boards';
import { useSize } from '@scorebook/ui-kit';
import { LiveClock, seatToAct, useEnding, useLiveBoard } from '@scorebook/ui-play';
import { useMatchText } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import styles from './boards.module.css';

/** The game's own table, as a spectator sees it, scaled to fill its share of the wall. */
export function LiveBoard({ id, title }: { id: string; title: string }): ReactNode {
  const match = useLiveBoard(id).data?.match;
  const [room, roomRef] = useSize();
  const [table, tableRef] = useSize();
  const scale = room && table?.height ? Math.min(room.width / table.width, room.height / table.height) : 0;
  return (
    <section className={styles.board} aria-label={title}>
      <h3>{title}</h3>
      <div ref={roomRef} className={styles.room}>
        <div ref={tableRef} className={styles.table} style={{ scale }} inert>
          {match && <Table match={match} />}
        </div>
      </div>
    </section>
  );
}

function Table({ match }: { match: ReceivedMatch }): ReactNode {
  const { names } = useMatchText(match);
  const ending = useEnding(match);
  const ui = findGameUi(match.kind);
  const { clock, timeControl, receivedAt } = match;
  const clockOf = (seat: Seat): ReactNode =>
    clock &&
    timeControl && <LiveClock key={seat} {...{ clock, receivedAt, seat }} control={timeControl} name={names[seat]} />;
  return (
    ui && (
      <ui.Table
        view={match.view}
        names={names}
        bottom={0}
        mirrored={false}
        toAct={seatToAct(match)}
        ending={ending}
        actions={[[], []]}
        onAction={() => Promise.resolve(false)}
        seatExtras={[clockOf(0), clockOf(1)]}
      />
    )
  );
}
