import type { ChessView } from '@scorebook/chess';
import { Choice, Disclosure, Field, Stack } from '@scorebook/ui-kit';
import { useTranslations } from 'next-intl';
import { useMemo, useState, type ReactNode } from 'react';
import { PositionGrid } from '../grid/position-grid';
import type { PositionEditorProps } from '../shared/game-ui';
import { chessLook } from './look';
import { colourOf } from './placement';
import { CASTLINGS, chess960Start, readSetUp, writeSetUp } from './set-up';

const BOX = [...'KkQqRrBbNnPp'];
const LAST_START = 959;

export function PositionEditor({ name, bottom, turnPasses, ...props }: PositionEditorProps): ReactNode {
  const t = useTranslations('chess');
  const view = props.view as ChessView;
  const look = useMemo(() => chessLook(bottom !== view.first), [bottom, view.first]);
  const [setUp, setSetUp] = useState(() => readSetUp(view.position, turnPasses));
  const { castling } = setUp;

  return (
    <Stack gap="s">
      <input type="hidden" name={name} value={writeSetUp(setUp)} />
      {view.variant === 'chess960' && view.ply === 0 && (
        <Field label={t('editor.startNumber')}>
          <input
            type="number"
            min={0}
            max={LAST_START}
            onChange={({ target }) =>
              target.value && target.validity.valid && setSetUp(chess960Start(target.valueAsNumber))
            }
          />
        </Field>
      )}
      <PositionGrid
        label={t('board.label')}
        look={look}
        box={BOX}
        value={setUp}
        onChange={(arrangement) => setSetUp({ ...setUp, ...arrangement })}
        nameOf={(piece) => t('board.piece', { colour: colourOf(piece), role: piece.toLowerCase() })}
      />
      <Disclosure summary={t('editor.castling')}>
        {CASTLINGS.map((right) => (
          <Choice
            key={right}
            type="checkbox"
            label={t('editor.mayCastle', { colour: colourOf(right), wing: right.toLowerCase() })}
            checked={castling.includes(right)}
            onChange={({ target }) =>
              setSetUp({
                ...setUp,
                castling: target.checked ? [...castling, right] : castling.filter((each) => each !== right),
              })
            }
          />
        ))}
      </Disclosure>
    </Stack>
  );
}
