import { decodeXgid, encodeXgid, type BackgammonView } from '@scorebook/backgammon';
import { otherSeat, SEATS, withSeat, type BySeat, type Seat } from '@scorebook/games-core';
import { FieldGroup, Muted, Notice, Segmented, Stack } from '@scorebook/ui-kit';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import type { PositionEditorProps } from '../shared/game-ui';
import { BAR, boardWith, countAt, OFF, PLACES } from './play/places';
import styles from './position-editor.module.css';

const IN_PLAY = PLACES.filter((point) => point !== OFF);
const CHECKERS = 15;

/** The number of checkers on each point, as each player counts the points. */
export function PositionEditor({ name, names, turnPasses, ...props }: PositionEditorProps): ReactNode {
  const t = useTranslations('backgammon.editor');
  const view = props.view as BackgammonView;
  const [counts, setCounts] = useState<BySeat<Readonly<Record<number, number>>>>(view.board);
  const [turn, setTurn] = useState<Seat>(turnPasses ? otherSeat(view.turn ?? 0) : (view.turn ?? 0));
  const board = boardWith(...counts);
  const now = decodeXgid(view.ids.xgid);
  const shared = IN_PLAY.find((point) => point !== BAR && counts[0][point] && counts[1][BAR - point]);
  const position = now.ok && encodeXgid(board, { ...now.value.situation, turn, dice: null, offer: null });

  return (
    <Stack>
      <input type="hidden" name={name} value={(!shared && position) || ''} />
      {SEATS.map((seat) => (
        <FieldGroup key={seat} label={t('checkers', { name: names[seat] })}>
          <div className={styles.points}>
            {IN_PLAY.map((point) => (
              <label key={point}>
                {point === BAR ? t('bar') : point}
                <input
                  type="number"
                  min={0}
                  max={CHECKERS}
                  value={counts[seat][point] || ''}
                  onChange={({ target }) =>
                    setCounts(withSeat(counts, seat, { ...counts[seat], [point]: target.valueAsNumber || 0 }))
                  }
                />
              </label>
            ))}
          </div>
          {countAt(board, seat, OFF) < 0 ? (
            <Notice tone="warning">{t('tooMany')}</Notice>
          ) : (
            <Muted>{t('off', { count: countAt(board, seat, OFF) })}</Muted>
          )}
        </FieldGroup>
      ))}
      {shared && <Notice tone="warning">{t('shared', { point: shared, name: names[0] })}</Notice>}
      <FieldGroup label={t('turn')}>
        <Segmented
          label={t('turn')}
          value={String(turn)}
          options={SEATS.map((seat) => ({ value: String(seat), label: names[seat] }))}
          onChange={(seat) => setTurn(seat === '0' ? 0 : 1)}
        />
      </FieldGroup>
    </Stack>
  );
}
