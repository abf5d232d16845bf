import { dateOfPlay, writtenDatesOfPlay } from '@scorebook/calendar';
import { LIMITS, SEATS, type BySeat, type MatchToWrite, type Outcome, type Tags } from '@scorebook/games-core';
import type { BackgammonFact, BackgammonSettings } from '../model';

export type BackgammonToWrite = MatchToWrite<BackgammonSettings, BackgammonFact>;
export type Tag = readonly [name: string, value: string];

const MOST_TAGS = 200;
const TAG_NAME = /^[A-Za-z][\w ]{0,39}$/;
const TAG = /^\[([A-Za-z][\w ]{0,39}?) ?"(.*)"\s*\]$/;
const UNDECIDED = 'unfinished';

/** Readers act on these, so a writer derives them from the match and never takes them from its tags. */
const DERIVED_TAG =
  /^(Player [12]$|EventDate|Variation|Crawford|Jacoby|Beaver|AutomaticDoubles|GameLimit|StartingCubes|ScoreOnlyGame|Outcome|Winner)/i;

/** Reads `[Name "value"]` into `tags`; false when the text is not a tag. */
export function collectTag(tags: Map<string, string>, text: string): boolean {
  const [, name, value] = TAG.exec(text.trim()) ?? [];
  if (name === undefined || value === undefined) return false;
  if (tags.size < MOST_TAGS) tags.set(name, value.slice(0, LIMITS.noteLength));
  return true;
}

export function formatTag([name, value]: Tag): string {
  return `[${name} "${value}"]`;
}

/** Users' text on one line. The cut also keeps each line within what GNU Backgammon reads at a time. */
export function oneLine(text: string, most: number = LIMITS.nameLength): string {
  return [...text.replace(/[\p{Cc}\s]+/gu, ' ').trim()].slice(0, most).join('').trimEnd();
}

export function switchTag(value: string | undefined): boolean | null {
  if (/^(on|yes|true)$/i.test(value ?? '')) return true;
  return /^(off|no|false)$/i.test(value ?? '') ? false : null;
}

export function numberTag(value: string | undefined): number {
  return /^\d{1,4}$/.test(value ?? '') ? Number(value) : 0;
}

export function onOrOff(isOn: boolean): string {
  return isOn ? 'On' : 'Off';
}

export function dateOf(tags: Tags): string | null {
  return dateOfPlay(writtenDatesOfPlay(tags, 'backgammon')).date;
}

/** The ending that a file states because its games do not show it; undefined when it states none. */
export function statedOutcome(tags: Tags): Outcome | null | undefined {
  const reason = tags['Outcome'] ?? '';
  if (reason === UNDECIDED) return null;
  if (reason === 'points' || !/^[a-z-]{1,30}$/.test(reason)) return undefined;
  return { winner: SEATS.find((seat) => tags['Winner'] === String(seat + 1)) ?? null, reason };
}

function outcomeTags({ outcome, settings }: BackgammonToWrite): Tag[] {
  if (!outcome) return settings.length === 0 ? [['Outcome', UNDECIDED]] : [];
  if (['points', 'stopped', 'game-limit'].includes(outcome.reason)) return [];
  const winner: Tag[] = outcome.winner === null ? [] : [['Winner', String(outcome.winner + 1)]];
  return [['Outcome', oneLine(outcome.reason)], ...winner];
}

function optionTags({ length, beavers, automaticDoubles, gameLimit }: BackgammonSettings): Tag[] {
  if (length > 0) return [];
  const counts = Object.entries({ AutomaticDoubles: automaticDoubles, GameLimit: gameLimit });
  const set = counts.filter(([, count]) => count > 0).map(([name, count]): Tag => [name, String(count)]);
  return [['Beaver', onOrOff(beavers)], ...set];
}

/** The match's own tags made safe, and what neither format has a field for. */
export function commonTags(match: BackgammonToWrite): Tag[] {
  const given = Object.entries(match.tags)
    .filter(([name]) => TAG_NAME.test(name) && !DERIVED_TAG.test(name))
    .slice(0, MOST_TAGS / 2)
    .map(([name, value]): Tag => [name.trim(), oneLine(value)]);
  return [...given, ...optionTags(match.settings), ...outcomeTags(match)];
}

/**
 * The `Player` tags as aliases of the columns. eXtreme Gammon often swaps them, so they are matched by shared words,
 * and with none in common they are used only from the one writer known to keep the order.
 */
export function aliasesOf(names: BySeat<string>, tags: Tags): BySeat<readonly string[]> {
  const tagged: BySeat<string> = [oneLine(tags['Player 1'] ?? ''), oneLine(tags['Player 2'] ?? '')];
  const swapped: BySeat<string> = [tagged[1], tagged[0]];
  const fit = (pair: BySeat<string>): number => sharedWords(names[0], pair[0]) + sharedWords(names[1], pair[1]);
  if (fit(tagged) === fit(swapped) && tags['Site'] !== 'Backgammon Studio') return [[], []];
  const [first, second] = fit(swapped) > fit(tagged) ? swapped : tagged;
  const beside = (name: string, alias: string): string[] => (alias === '' || alias === name ? [] : [alias]);
  return [beside(names[0], first), beside(names[1], second)];
}

function sharedWords(first: string, second: string): number {
  const words = (name: string): string[] => name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return words(first).filter((word) => words(second).includes(word)).length;
}
