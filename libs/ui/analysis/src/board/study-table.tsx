import type { NotedArrow } from '@scorebook/study';
import type { GameUi, TableProps } from '@scorebook/ui-boards';
import type { MouseEvent, ReactNode } from 'react';
import { Arrows } from './arrows';
import { RollChooser } from './roll-chooser';
import type { Study } from './use-study';

interface StudyTableProps extends Pick<
  TableProps,
  'names' | 'bottom' | 'mirrored' | 'ending' | 'seatExtras' | 'onSound'
> {
  ui: GameUi;
  study: Study;
}

/** After a click on the board, the arrow keys should walk the game and not the squares. */
function releaseFocus({ detail, target }: MouseEvent): void {
  if (detail > 0 && target instanceof HTMLElement) target.blur();
}

/** The game's board, on which the viewer moves for both sides and draws. */
export function StudyTable({ ui, study, ...table }: StudyTableProps): ReactNode {
  const { board, noted, spot, lines, rules } = study;
  const own = noted?.own?.arrows ?? [];
  const rolls = board.actions.flatMap(({ type, move }) => (type === 'choose-roll' ? String(move) : []));
  const next = lines[spot.line]?.entries[spot.step + 1]?.step;
  // Before an opening roll, only the record knows who is to start.
  const toAct = next && rules.moveOf(next) !== null ? next.seat : board.toAct;

  /** Drawing an arrow again takes it away, or gives it the new colour. */
  function draw(arrow: NotedArrow): void {
    const same = own.find(({ from, to }) => from === arrow.from && to === arrow.to);
    study.remark({
      arrows: [...own.filter((each) => each !== same), ...(same?.colour === arrow.colour ? [] : [arrow])],
    });
  }

  return (
    <div onClick={releaseFocus}>
      <ui.Table
        {...table}
        view={board.view}
        toAct={toAct}
        actions={[board.actions, board.actions]}
        onAction={async (_seat, { type, move }) => study.play([typeof move === 'string' ? move : type])}
        transcribing
        studying={{
          control: rolls.length > 0 && (
            <RollChooser rolls={rolls} names={table.names} onChoose={(roll) => study.play([roll])} />
          ),
          overlay: (surface) => (
            <Arrows surface={surface} arrows={noted?.arrows ?? []} hints={study.hints} pen={study.pen} onDraw={draw} />
          ),
        }}
      />
    </div>
  );
}
