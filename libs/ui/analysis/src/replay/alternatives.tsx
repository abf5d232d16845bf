import { Button, Muted, Row } from '@scorebook/ui-kit';
import { alternativesTo, stepInGame, useMoveLabel, type Line, type Spot } from '@scorebook/ui-play';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';

interface AlternativesProps {
  kind: string;
  lines: readonly Line[];
  spot: Spot;
  onSelect: (spot: Spot) => void;
}

/** The ways into and out of variations from the current move, for a thumb or a keyboard. */
export function Alternatives({ kind, lines, spot, onSelect }: AlternativesProps): ReactNode {
  const t = useText('replay');
  const labelOf = useMoveLabel(kind);
  const alternatives = alternativesTo(lines, spot);
  if (spot.line === 0 && alternatives.length === 0) return null;

  return (
    <div role="group" aria-label={t('variations')}>
      <Row>
        {alternatives.length > 0 && <Muted>{t('instead')}</Muted>}
        {alternatives.map((other) => {
          const step = lines[other.line]?.entries[other.step]?.step;
          return (
            step && (
              <Button key={other.line} size="small" onClick={() => onSelect(other)}>
                {labelOf(step)}
              </Button>
            )
          );
        })}
        {spot.line > 0 && (
          <Button size="small" onClick={() => onSelect({ line: 0, step: stepInGame(lines, spot) })}>
            <Undo2 />
            {t('backToGame')}
          </Button>
        )}
      </Row>
    </div>
  );
}
