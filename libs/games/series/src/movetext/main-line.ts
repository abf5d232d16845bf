import { otherSeat, type Annotation, type Finding } from '@scorebook/games-core';
import type { SeriesFact } from '../model';
import { annotate, notesOn, type Annotator } from './annotate';
import { because, quoted, report, type Place } from './findings';
import { followLine, type FollowedLine, type Follower } from './follow-line';
import { joined, spellOut, type WrittenGame, type WrittenMove } from './written';

export interface MainLine<Play> {
  readonly facts: SeriesFact[];
  readonly annotations: Record<number, Annotation<SeriesFact>>;
  readonly findings: Finding[];
  plies: number;
  end: Play;
  unplayed?: string;
}

function placeOf<Play>({ rules }: Follower<Play>, play: Play, line: number, fact: number): Place {
  return { line, row: rules.moveNumber(play), player: rules.sideToMove(play) === 0 ? 1 : 2, fact };
}

function record<Play>(main: MainLine<Play>, annotator: Annotator<Play>, followed: FollowedLine<Play>): void {
  for (const link of followed.links) {
    const { fact, before, written } = link;
    const noted = annotate(annotator, link);
    if (noted) main.annotations[main.facts.length] = noted;
    if (link === followed.undecided && fact.type === 'moved') {
      const place = placeOf(annotator, before, written.line, main.facts.length);
      report(main.findings, 'ambiguous-route', place, { move: written.text, chosen: fact.move });
    }
    main.facts.push(fact);
    if (fact.type === 'moved') main.plies++;
  }
  main.end = followed.end;
}

/** Plays at once what it can of the moves before the first variation, and gives their number. */
function recordPlainLine<Play>(
  main: MainLine<Play>,
  { rules, reading }: Follower<Play>,
  moves: readonly WrittenMove[],
): number {
  if (!reading.line) return 0;
  const texts: string[] = [];
  for (const { text, isSetUp, variations } of moves) {
    if (isSetUp || variations) break;
    texts.push(text);
  }
  const line = reading.line(main.end, texts);
  if (!line) return 0;
  let seat = rules.sideToMove(main.end);
  for (const move of line.moves) {
    const written = moves[main.plies++];
    const noted = written && notesOn(written);
    if (noted) main.annotations[main.facts.length] = noted;
    main.facts.push({ type: 'moved', seat, move });
    seat = otherSeat(seat);
  }
  main.end = line.play;
  return main.plies;
}

function reportFault<Play>(main: MainLine<Play>, follower: Follower<Play>, { fault, end }: FollowedLine<Play>): void {
  if (!fault) return;
  const { text, line, isSetUp, endsFile } = fault.written;
  const place = placeOf(follower, end, line, main.facts.length - 1);
  const reason = because(fault.refusal);
  if (isSetUp) report(main.findings, 'bad-position', place, { ...reason, position: quoted(text) });
  else if (endsFile && follower.rules.legalMoves(end).some(({ move }) => move.startsWith(text)))
    report(main.findings, 'truncated', place);
  else report(main.findings, 'illegal-move', place, { ...reason, move: quoted(text) });
}

/** Plays a game up to its first bad move, and on from the next set-up position if the record has one. */
export function playMainLine<Play>(
  follower: Follower<Play>,
  { moves, comment }: WrittenGame,
  start: Play,
  started: SeriesFact,
): MainLine<Play> {
  const annotations: MainLine<Play>['annotations'] = comment ? { 0: { comment } } : {};
  const main: MainLine<Play> = { facts: [started], annotations, findings: [], plies: 0, end: start };
  const annotator = { rules: follower.rules, reading: follower.reading, findings: main.findings };
  for (let from = recordPlainLine(main, follower, moves); ;) {
    const followed = followLine(follower, main.end, moves, from);
    record(main, annotator, followed);
    reportFault(main, follower, followed);
    if (!followed.fault) return main;

    const { index } = followed.fault;
    for (from = index + 1; from < moves.length && !moves[from]?.isSetUp;) from++;
    const skipped = spellOut(moves.slice(index, from));
    if (from === moves.length) return { ...main, unplayed: skipped };
    const last = main.facts.length - 1;
    annotations[last] = { ...annotations[last], comment: joined(annotations[last]?.comment, skipped) };
  }
}
