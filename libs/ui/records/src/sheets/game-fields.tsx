import type { Match, MatchSheet } from '@scorebook/contracts';
import { SEATS, type BySeat } from '@scorebook/games-core';
import { Field, FieldGroup, Muted, Pair, Segmented } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { addGame, changeGame, gameOf } from './edits';
import type { Transcription } from './use-transcription';
import { useResultText } from './use-wording';

interface GameFieldsProps {
  match: Match;
  names: BySeat<string>;
  work: Transcription;
}

/** Who starts, in a game where the dice decide that. */
export function OpenerField({
  stored,
  names,
  work,
}: Omit<GameFieldsProps, 'match'> & { stored: MatchSheet }): ReactNode {
  const t = useText('sheets');
  const { editor } = work;
  return (
    stored.needsOpener && (
      <FieldGroup label={t('opener')}>
        <Segmented
          label={t('opener')}
          value={String(gameOf(editor).opener ?? 0)}
          options={SEATS.map((seat) => ({ value: String(seat), label: names[seat] }))}
          onChange={(seat) => editor.edit((now) => changeGame(now, { opener: seat === '0' ? 0 : 1 }))}
        />
      </FieldGroup>
    )
  );
}

function GameChooser({ work: { editor, reading } }: Pick<GameFieldsProps, 'work'>): ReactNode {
  const t = useText('sheets');
  const { games } = editor.sheet;
  const choose = (game: number): void =>
    game < games.length ? editor.moveTo({ game, at: null }) : editor.edit(addGame);
  return (
    <Field label={t('game.label')}>
      <select value={editor.cursor.game} onChange={({ target }) => choose(Number(target.value))}>
        {games.map((_, index) => (
          <option key={index} value={index}>
            {t('game.option', { number: index + 1, flagged: reading.games[index]?.flagged ?? 0 })}
          </option>
        ))}
        {reading.awaitsGame && <option value={games.length}>{t('game.next')}</option>}
      </select>
    </Field>
  );
}

function ResultField({ names, work: { editor, reading } }: Omit<GameFieldsProps, 'match'>): ReactNode {
  const t = useText('sheets');
  const say = useResultText(names);
  const { choices } = reading;
  const result = reading.games[reading.of.game - 1]?.result;
  const withPoints = new Set(choices.filter(({ winner }) => winner !== null).map(({ points }) => points)).size > 1;
  if (choices.length === 0)
    return result && <Muted>{t('result.byMoves', { result: say(result, result.points > 1) })}</Muted>;

  const stated = gameOf(editor).result;
  const index = choices.findIndex(
    ({ winner, points }) => winner === stated?.winner && points === (stated.points ?? points),
  );
  const unstated =
    result && index < 0 ? t('result.asRecorded', { result: say(result, withPoints) }) : t('result.unstated');
  return (
    <Field label={t('result.label')}>
      <select
        value={index}
        onChange={({ target }) => editor.edit((now) => changeGame(now, { result: choices[Number(target.value)] }))}
      >
        <option value={-1}>{unstated}</option>
        {choices.map((choice, each) => (
          <option key={each} value={each}>
            {say(choice, withPoints)}
          </option>
        ))}
      </select>
    </Field>
  );
}

export function GameFields({ match, names, work }: GameFieldsProps): ReactNode {
  const result = <ResultField names={names} work={work} />;
  if (match.length === 1 && work.editor.sheet.games.length === 1) return result;
  return (
    <Pair>
      <GameChooser work={work} />
      {result}
    </Pair>
  );
}
