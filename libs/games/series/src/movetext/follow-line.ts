import { ok, type Refusal, type Result } from '@scorebook/games-core';
import type { SeriesFact } from '../model';
import type { TurnRules } from '../turn-rules';
import type { Interpretation, Played } from './dialect';
import type { WrittenMove } from './written';

export interface Follower<Play> {
  readonly rules: TurnRules<Play>;
  readonly reading: Interpretation<Play>;
}

/** One entry of a line, played. */
export interface Link<Play> {
  readonly written: WrittenMove;
  readonly fact: SeriesFact;
  readonly before: Play;
  readonly after: Play;
  readonly exact: boolean | undefined;
  readonly previous: Link<Play> | undefined;
}

export interface FollowedLine<Play> {
  readonly links: readonly Link<Play>[];
  readonly end: Play;
  /** The first entry that cannot be played. */
  readonly fault?: { readonly written: WrittenMove; readonly index: number; readonly refusal: Refusal };
  /** A move with several meanings that the rest of the line does not decide. */
  readonly undecided?: Link<Play>;
}

const MOST_READINGS = 64;

function meanings<Play>(
  { rules, reading }: Follower<Play>,
  play: Play,
  { text, isSetUp }: WrittenMove,
): Result<readonly Played<Play>[]> {
  if (!isSetUp) return reading.move(play, text);
  const setUp = reading.setUp(text);
  return setUp.ok ? ok([{ move: rules.position(setUp.value), play: setUp.value }]) : setUp;
}

function distinct<Play>(rules: TurnRules<Play>, tips: readonly Link<Play>[]): Link<Play>[] {
  const byPosition = new Map<string, Link<Play>>();
  for (const tip of tips) {
    const position = rules.position(tip.after);
    if (!byPosition.has(position) && byPosition.size < MOST_READINGS) byPosition.set(position, tip);
  }
  return [...byPosition.values()];
}

function linksTo<Play>(tip: Link<Play> | undefined): Link<Play>[] {
  const links: Link<Play>[] = [];
  for (let link = tip; link; link = link.previous) links.push(link);
  return links.reverse();
}

/** Plays the entries from `from` on. Where a move has several meanings, all go on until later moves rule them out. */
export function followLine<Play>(
  follower: Follower<Play>,
  start: Play,
  line: readonly WrittenMove[],
  from = 0,
): FollowedLine<Play> {
  const { rules } = follower;
  let tips: readonly (Link<Play> | undefined)[] = [undefined];
  let fault: FollowedLine<Play>['fault'];
  for (let index = from, written = line[index]; written && !fault; written = line[++index]) {
    const next: Link<Play>[] = [];
    let refusal: Refusal | undefined;
    for (const previous of tips) {
      const before = previous ? previous.after : start;
      const played = meanings(follower, before, written);
      if (!played.ok) refusal ??= played.refusal;
      for (const { move, play, exact } of played.ok ? played.value : []) {
        const fact: SeriesFact = written.isSetUp
          ? { type: 'set-up', position: move }
          : { type: 'moved', seat: rules.sideToMove(before), move };
        next.push({ written, fact, before, after: play, exact, previous });
      }
    }
    if (refusal && next.length === 0) fault = { written, index, refusal };
    else tips = next.length > 1 ? distinct(rules, next) : next;
  }
  const links = linksTo(tips[0]);
  const fork = links[linksTo(tips[1]).findIndex((rival, index) => rival !== links[index])];
  return { links, end: tips[0] ? tips[0].after : start, fault, undecided: fork?.exact ? undefined : fork };
}
