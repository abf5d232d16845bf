import type { Annotation, VariationMove } from '@scorebook/games-core';
import type { SeriesFact } from '../model';
import { formatClock } from './clock-times';
import type { WritingDialect } from './dialect';
import { joined } from './written';

export interface Speller<Play> {
  readonly dialect: WritingDialect<Play>;
  readonly variant: string;
  setUp(position: string | null): Play;
}

const LINE_LENGTH = 79;

/** Braces would end the comment, and what looks like a tag could pass for the start of another game. */
export function commentWords(text = ''): string[] {
  const safe = text
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .replaceAll('{', '(')
    .replaceAll('}', ')')
    .replace(/\[(?= ?\w{1,80} ?")/g, '(')
    .trim();
  // A command such as [%clk 0:01:00] stays on one line.
  return safe === '' ? [] : (`{${safe}}`.match(/(?:\[%\w{1,20} |\S)+/g) ?? []);
}

function noteWords({ glyphs = [], comment, clockMs }: Annotation<SeriesFact>): string[] {
  const clock = clockMs === undefined ? '' : formatClock(clockMs);
  return [...glyphs.map((glyph) => `$${glyph}`), ...commentWords(joined(clock, comment ?? ''))];
}

function bracketed(words: readonly string[]): string[] {
  return words.map((word, index) => `${index === 0 ? '(' : ''}${word}${index === words.length - 1 ? ')' : ''}`);
}

export function lineWords<Play>(
  speller: Speller<Play>,
  start: Play,
  line: readonly VariationMove<SeriesFact>[],
): string[] {
  const { dialect, variant } = speller;
  const { rules } = dialect;
  let play = start;
  let interrupted = true;
  return line.flatMap(({ fact, ...noted }) => {
    const before = play;
    const words = commentWords(noted.preface);
    if (fact.type === 'moved') {
      const isFirstSide = rules.sideToMove(play) === 0;
      const number = isFirstSide || interrupted ? `${rules.moveNumber(play)}${isFirstSide ? '.' : '...'} ` : '';
      words.push(number + dialect.spell(play, fact.move, variant));
      play = rules.apply(play, fact.move);
    } else if (fact.type === 'set-up') {
      words.push(`/FEN "${fact.position}"/`);
      play = speller.setUp(fact.position);
    } else if (!noted.comment) return [];
    const variations = (noted.variations ?? []).flatMap((other) => bracketed(lineWords(speller, before, other)));
    const notes = noteWords(noted).concat(variations);
    interrupted = fact.type !== 'moved' || notes.length > (noted.glyphs?.length ?? 0);
    return words.concat(notes);
  });
}

export function wrap(words: readonly string[]): string {
  const lines: string[] = [];
  let line = '';
  for (const word of words) {
    if (line !== '' && line.length + word.length >= LINE_LENGTH) {
      lines.push(line);
      // Readers drop a line that starts with a percent sign, even inside a comment.
      line = word.startsWith('%') ? ` ${word}` : word;
    } else line = joined(line, word);
  }
  return [...lines, line].join('\n');
}
