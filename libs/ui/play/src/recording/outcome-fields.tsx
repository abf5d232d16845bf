import type { NewResult } from '@scorebook/contracts';
import type { BySeat } from '@scorebook/games-core';
import { findGameUi } from '@scorebook/ui-boards';
import { colourOf, PointsInput } from '@scorebook/ui-fixtures';
import { Field, FieldGroup, Pair } from '@scorebook/ui-kit';
import { localDay } from '@scorebook/ui-text';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { Options } from './options';
import { hasColours } from '../game-choice/colours';
import type { Terms } from './terms';

export const DRAW = 'draw';

/** By the players' ids, so that an answer never passes to somebody who is chosen afterwards. */
export interface Answers {
  readonly starter?: string;
  readonly winner?: string;
  readonly points: Readonly<Record<string, string>>;
}

type Outcome = Pick<NewResult, 'players' | 'winner' | 'score'>;

/** Null while a question is open. */
export function outcomeOf({ kind, length }: Terms, [one, other]: BySeat<string>, answers: Answers): Outcome | null {
  const { starter, winner, points } = answers;
  const drawn = winner === DRAW && !(findGameUi(kind)?.drawless && length > 0);
  if (!one || !other || (!drawn && winner !== one && winner !== other)) return null;
  if (hasColours(kind) && starter !== one && starter !== other) return null;
  const players: Outcome['players'] = hasColours(kind) && starter === other ? [other, one] : [one, other];
  const [first, second] = players.map((id) => points[id]);
  const score: Outcome['score'] = length !== 1 && first && second ? [Number(first), Number(second)] : null;
  return { players, winner: drawn ? null : (winner ?? null), score };
}

interface OutcomeFieldsProps {
  terms: Terms;
  players: BySeat<{ value: string; label: string }>;
  /** False where the colours are settled otherwise. */
  asksColours: boolean;
  value: Answers;
  onChange: (answers: Answers) => void;
}

export function OutcomeFields({ terms, players, asksColours, value, onChange }: OutcomeFieldsProps): ReactNode {
  const t = useText('record');
  const { kind, length } = terms;
  const { points } = value;
  const drawless = findGameUi(kind)?.drawless && length > 0;
  const outcomes = drawless ? players : [players[0], { value: DRAW, label: t('draw') }, players[1]];
  // Whoever wins a match to so many points has reached them, which leaves one number to type.
  const pointsWith = (winner: string): Answers['points'] =>
    drawless && value.winner && winner !== value.winner ? {} : points;
  const shown = (id: string): string => points[id] ?? (drawless && id === value.winner ? String(length) : '');
  const setPoints = (id: string, typed: string): void =>
    onChange({
      ...value,
      points: Object.fromEntries(players.map((each) => [each.value, each.value === id ? typed : shown(each.value)])),
    });

  return (
    <>
      {asksColours && hasColours(kind) && (
        <FieldGroup label={t('whoStarted', { colour: colourOf(terms, 0), length })}>
          <Options options={players} value={value.starter} onChange={(starter) => onChange({ ...value, starter })} />
        </FieldGroup>
      )}
      <FieldGroup label={t('whoWon')}>
        <Options
          options={outcomes}
          value={value.winner}
          onChange={(winner) => onChange({ ...value, winner, points: pointsWith(winner) })}
        />
      </FieldGroup>
      {length !== 1 && (
        <FieldGroup label={t('score')}>
          <Pair>
            {players.map(({ value: id, label }) => (
              <Field key={id} label={label}>
                <PointsInput
                  {...{ kind, length }}
                  required={players.some((each) => points[each.value] && !(drawless && each.value === value.winner))}
                  value={shown(id)}
                  onChange={(typed) => setPoints(id, typed)}
                />
              </Field>
            ))}
          </Pair>
        </FieldGroup>
      )}
    </>
  );
}

interface DayFieldProps {
  /** Null for today. */
  value: string | null;
  onChange: (day: string) => void;
}

export function DayField({ value, onChange }: DayFieldProps): ReactNode {
  const t = useText('record');
  const [today] = useState(() => localDay(Date.now()));
  return (
    <Field label={t('day')}>
      <input type="date" value={value ?? today} onChange={({ target }) => onChange(target.value)} />
    </Field>
  );
}
