import type { BySeat, Refusal, Seat } from '@scorebook/games-core';
import { readPosition, type GamePosition } from '@scorebook/study';
import type { GameUi } from '@scorebook/ui-boards';
import { Field, Notice, Segmented } from '@scorebook/ui-kit';
import { FormDialog } from '@scorebook/ui-page';
import { useState, type ReactNode } from 'react';
import { useRefusalText } from '../board/use-refusal';
import { useText } from '../messages';

const WAYS = ['edit', 'paste'] as const;
const LONGEST_TEXT = 2000;

interface PositionDialogProps {
  ui: GameUi;
  /** Where the editor starts. */
  from: GamePosition;
  view: unknown;
  names: BySeat<string>;
  bottom: Seat;
  onChoose(position: GamePosition): void;
  onCancel(): void;
}

export function PositionDialog({ ui, from, onChoose, onCancel, ...editor }: PositionDialogProps): ReactNode {
  const t = useText('study');
  const [way, setWay] = useState<(typeof WAYS)[number]>('edit');
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const reason = useRefusalText(from.kind, refusal);

  function submit(text: string): void {
    // An editor gives no text while it shows a fault of its own.
    if (text === '') return;
    const position = readPosition(from.kind, from.variant, text);
    if (position.ok) onChoose(position.value);
    else setRefusal(position.refusal);
  }

  return (
    <FormDialog
      title={t('setUp.title')}
      status={{ isPending: false, error: null }}
      submitLabel={t('setUp.submit')}
      onSubmit={(field) => submit(field('position'))}
      onCancel={onCancel}
    >
      <Segmented
        label={t('setUp.way')}
        value={way}
        options={WAYS.map((value) => ({ value, label: t(`setUp.${value}`) }))}
        onChange={(chosen) => {
          setWay(chosen);
          setRefusal(null);
        }}
      />
      {way === 'edit' ? (
        <ui.PositionEditor name="position" {...editor} turnPasses={false} />
      ) : (
        <Field label={t('setUp.text')} hint={t('setUp.hint', { kind: from.kind })}>
          <textarea
            name="position"
            rows={3}
            required
            maxLength={LONGEST_TEXT}
            placeholder={from.text}
            autoCapitalize="off"
            spellCheck={false}
          />
        </Field>
      )}
      {reason && <Notice tone="danger">{reason}</Notice>}
    </FormDialog>
  );
}
