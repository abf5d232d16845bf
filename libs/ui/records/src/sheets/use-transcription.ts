import type { Match, MatchSheet } from '@scorebook/contracts';
import { usePieceLetters } from '@scorebook/ui-text';
import type { UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import { useReading, type Reading } from './api';
import { addGame, BLANK_SHEET, changeGame, enter, finishTurn, gameOf, isSame } from './edits';
import { useDraft, type Draft } from './use-draft';
import { useEditing, type Editor } from './use-editing';

export interface Transcription {
  readonly editor: Editor;
  readonly draft: Draft;
  readonly reading: Reading;
  /** Whether the reading is that of the sheet and cursor as they now are. */
  readonly current: boolean;
  /** The last game is over and the match is not, so the next entry opens another game. */
  readonly startsGame: boolean;
  readonly typed: string;
  readonly notation: string;
  setTyped(text: string): void;
  setNotation(notation: string): void;
  enter(text: string): void;
  /** Takes a move from the board, which has English letters. */
  play(move: string): void;
}

/** A play starts with a step, where a roll or a cube action has none. */
const PLAY_ALONE = /^\w+\//;

function firstNotation({ draft, notations }: MatchSheet, letters: string): string {
  const used = draft?.games.flatMap(({ entries }) => entries).findLast((entry) => 'notation' in entry);
  const wanted = (used?.type === 'move' && used.notation) || letters;
  return notations.find((each) => each === wanted) ?? notations[0] ?? letters;
}

export function useTranscription(
  match: Match,
  stored: MatchSheet,
): Pick<UseQueryResult<Reading>, 'error' | 'refetch'> & { data: Transcription | undefined } {
  const [letters, chooseLetters] = usePieceLetters();
  const editor = useEditing(stored.draft ?? stored.saved ?? BLANK_SHEET);
  const { sheet, cursor } = editor;
  const draft = useDraft(match.id, sheet, stored.revision);
  const [typed, setTyped] = useState('');
  const [notation, setNotation] = useState(() => firstNotation(stored, letters));

  const request = { sheet, game: cursor.game + 1, before: cursor.at ?? undefined, typed: typed.trim(), notation };
  const { data, error, refetch } = useReading(match.id, match.version, request);
  // Typing goes on while the server is away, with the last reading in sight.
  const [reading, setReading] = useState(data);
  if (data && data !== reading) setReading(data);
  if (!reading) return { data: undefined, error, refetch };

  const current = isSame({ ...reading.of, typed: '' }, { ...request, typed: '' });
  const isLast = cursor.game === sheet.games.length - 1 && cursor.at === null;
  const startsGame = current && isLast && reading.awaitsGame;

  function add(text: string, written?: string): void {
    setTyped('');
    const entry = { type: 'move', text, ...(written && stored.notations.length > 1 && { notation: written }) } as const;
    if (current && reading?.midTurn && PLAY_ALONE.test(text)) editor.edit((now) => finishTurn(now, text));
    else editor.edit((now) => enter(startsGame ? addGame(now) : now, entry));
  }

  /** The moves that could not be played are read again, since the wrong letters may be why. */
  function switchNotation(next: string): void {
    setNotation(next);
    chooseLetters(next);
    if (!current || !reading?.rows.some(({ status }) => status !== 'legal')) return;
    const entries = gameOf(editor).entries.map((entry, index) =>
      entry.type === 'move' && reading.rows[index]?.status !== 'legal' ? { ...entry, notation: next } : entry,
    );
    editor.edit((now) => changeGame(now, { entries }));
  }

  return {
    error,
    refetch,
    data: {
      ...{ editor, draft, reading, current, startsGame, typed, notation, setTyped },
      setNotation: switchNotation,
      enter: (text) => add(text, notation),
      play: (move) => add(move),
    },
  };
}
