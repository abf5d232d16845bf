import { layoutOf, variantOf, type DraughtsView } from '@scorebook/draughts';
import { useFormatter, useTranslations } from 'next-intl';
import { useMemo, useState, type ReactNode } from 'react';
import { PositionGrid, type Arrangement } from '../grid/position-grid';
import type { PositionEditorProps } from '../shared/game-ui';
import { draughtsLook } from './look';
import { colourOf, rankOf } from './pieces';
import { writeSetUp } from './set-up';

export function PositionEditor({ name, bottom, turnPasses, ...props }: PositionEditorProps): ReactNode {
  const t = useTranslations('draughts.board');
  const format = useFormatter();
  const { variant, first, board, position } = props.view as DraughtsView;
  const { columns, parachutists, firstColour } = variantOf(variant);
  const flipped = (bottom === first) !== (firstColour === 'white');
  const look = useMemo(() => draughtsLook(layoutOf(variant), flipped), [variant, flipped]);
  const [arrangement, setArrangement] = useState<Arrangement>({
    pieces: board.pieces,
    turn: position.startsWith('W') !== turnPasses ? 'white' : 'black',
  });

  return (
    <>
      <input type="hidden" name={name} value={writeSetUp(arrangement)} />
      <PositionGrid
        label={t('label')}
        look={look}
        box={[...(parachutists ? 'wbWBpq' : 'wbWB')]}
        stacks={columns}
        value={arrangement}
        onChange={setArrangement}
        nameOf={(column) =>
          format.list([...column].map((piece) => t('piece', { colour: colourOf(piece), rank: rankOf(piece) })))
        }
      />
    </>
  );
}
