import type { Annotation, Finding, VariationMove } from '@scorebook/games-core';
import type { SeriesFact } from '../model';
import { takeClock } from './clock-times';
import { because, quoted, report } from './findings';
import { followLine, type Follower, type Link } from './follow-line';
import { joined, spellOut, type WrittenMove } from './written';

type Editable<Value> = { -readonly [Key in keyof Value]: Value[Key] };

export interface Annotator<Play> extends Follower<Play> {
  readonly findings: Finding[];
}

/** Gives the moves that can be played, and the text of the rest. */
function readVariation<Play>(
  annotator: Annotator<Play>,
  start: Play,
  line: readonly WrittenMove[],
): { readonly moves: Editable<VariationMove<SeriesFact>>[]; readonly rest: string } {
  const { links, fault } = followLine(annotator, start, line);
  const moves = links.map((link) => ({ fact: link.fact, ...annotate(annotator, link) }));
  if (!fault) return { moves, rest: '' };
  const params = { ...because(fault.refusal), move: quoted(fault.written.text) };
  report(annotator.findings, 'broken-variation', { line: fault.written.line }, params);
  return { moves, rest: spellOut(line.slice(fault.index)) };
}

/** What the file says about a move, but for its variations. Undefined where that is nothing. */
export function notesOn({ preface, comment, glyphs }: WrittenMove): Editable<Annotation<SeriesFact>> | undefined {
  if (!preface && !comment && !glyphs) return undefined;
  const noted: Editable<Annotation<SeriesFact>> = {};
  const clock = takeClock(comment ?? '');
  if (preface) noted.preface = preface;
  if (clock.comment) noted.comment = clock.comment;
  if (clock.clockMs !== undefined) noted.clockMs = clock.clockMs;
  if (glyphs) noted.glyphs = glyphs;
  return noted;
}

/** Undefined where the file says nothing about the move. */
export function annotate<Play>(annotator: Annotator<Play>, link: Link<Play>): Annotation<SeriesFact> | undefined {
  const { variations } = link.written;
  if (!variations) return notesOn(link.written);
  const noted = notesOn(link.written) ?? {};
  const lines = variations.flatMap((line) => {
    const { moves, rest } = readVariation(annotator, link.before, line);
    const last = moves.at(-1);
    if (!last) noted.comment = joined(noted.comment, `(${rest})`);
    else if (rest) last.comment = joined(last.comment, rest);
    return last ? [moves] : [];
  });
  if (lines.length > 0) noted.variations = lines;
  return noted;
}
