import type { BySeat } from '@scorebook/games-core';
import type { GameUi } from '@scorebook/ui-boards';
import { Button, Notice, Row, Stack } from '@scorebook/ui-kit';
import { useTranslations } from 'next-intl';
import { useEffect, useRef, type ReactNode } from 'react';
import { useText } from '../messages';
import { addGame, gameOf, splice } from './edits';
import { EntryField } from './entry-field';
import type { Transcription } from './use-transcription';

interface EntryPanelProps {
  ui: GameUi;
  variant: string;
  names: BySeat<string>;
  work: Transcription;
  /** Opens the position editor, for a position before this entry. */
  onSetUp: (at: number) => void;
}

/** The field, what can be done with a chosen entry, and what is wrong at this point of the sheet. */
export function EntryPanel({ ui, variant, names, work, onSetUp }: EntryPanelProps): ReactNode {
  const t = useText('sheets');
  const game = useTranslations(ui.kind);
  const { editor, reading, typed, notation } = work;
  const { cursor } = editor;
  const { at, inserting } = cursor;
  const { entries } = gameOf(editor);
  const field = useRef<HTMLInputElement>(null);

  // On a touch screen the keyboard would cover the board.
  useEffect(() => {
    if (matchMedia('(pointer: fine)').matches) field.current?.focus({ preventScroll: true });
  }, [at, inserting, cursor.game, notation, entries.length]);

  const chosen = at === null ? undefined : reading.rows[at];
  const earlier = reading.rows.slice(0, at ?? undefined);
  const cause = reading.lost ? earlier.findLastIndex(({ fault }) => fault) : earlier.length - 1;
  const faultAt = at !== null && chosen?.fault ? at : cause;
  const faulty = reading.rows[faultAt];

  function label(): string {
    if (chosen?.seat === null) return t(inserting ? 'entry.insertAtSetUp' : 'entry.replaceSetUp');
    if (chosen) return t(inserting ? 'entry.insert' : 'entry.replace', { number: chosen.number, text: chosen.text });
    if (reading.toAct !== null) return t('entry.next', { name: names[reading.toAct] });
    if (reading.lost) return t('entry.unchecked');
    return t(work.startsGame ? 'entry.nextGame' : 'entry.over');
  }

  function step(by: 1 | -1): void {
    const to = Math.max(0, (at ?? entries.length) + by);
    editor.moveTo({ game: cursor.game, at: to < entries.length ? to : null });
  }
  const leave = (): void => editor.moveTo({ game: cursor.game, at: null });

  return (
    <div data-list={ui.moveList}>
      <Stack gap="s">
        <EntryField
          ref={field}
          kind={ui.kind}
          label={label()}
          placeholder={game('sheet.example', { notation, variant })}
          typed={typed}
          completions={reading.completions}
          sole={reading.sole}
          current={work.current && reading.of.typed === typed.trim()}
          onType={work.setTyped}
          onEnter={work.enter}
          onStep={step}
          onUndo={editor.undo}
          onLeave={leave}
        />
        {work.startsGame && <Button onClick={() => editor.edit(addGame)}>{t('game.next')}</Button>}
        {at !== null && (
          <Row>
            {!inserting && (
              <>
                <Button size="small" onClick={() => editor.moveTo({ ...cursor, inserting: true })}>
                  {t('entry.insertBefore')}
                </Button>
                <Button size="small" onClick={() => editor.edit((now) => splice(now, at, 1, [], at))}>
                  {t('entry.delete')}
                </Button>
              </>
            )}
            <Button size="small" onClick={leave}>
              {t('entry.toEnd')}
            </Button>
          </Row>
        )}
        {faulty?.fault && (
          <Notice tone="warning">
            <Stack gap="s">
              <p>
                <strong>
                  {faulty.seat === null
                    ? t('setUp.row')
                    : t('fault.place', { number: faulty.number, text: faulty.text })}
                </strong>{' '}
                {faulty.fault}
              </p>
              <p>{t(faulty.status === 'stands' ? 'fault.stands' : 'fault.kept')}</p>
              <Row>
                {faultAt !== at && (
                  <Button size="small" onClick={() => editor.moveTo({ game: cursor.game, at: faultAt })}>
                    {t('fault.correct')}
                  </Button>
                )}
                {faulty.status === 'unplayable' && (
                  <Button size="small" onClick={() => onSetUp(faulty.seat === null ? faultAt : faultAt + 1)}>
                    {t('fault.setUp')}
                  </Button>
                )}
              </Row>
            </Stack>
          </Notice>
        )}
      </Stack>
    </div>
  );
}
