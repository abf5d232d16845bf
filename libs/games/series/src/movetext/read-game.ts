import { dateOfPlay, writtenDatesOfPlay } from '@scorebook/calendar';
import { LIMITS, type Finding, type ReadMatch } from '@scorebook/games-core';
import type { SeriesFact, SeriesSettings } from '../model';
import type { TurnRules, VariantOptions } from '../turn-rules';
import type { Interpretation, ReadingDialect } from './dialect';
import { because, finding, quoted } from './findings';
import { playMainLine, type MainLine } from './main-line';
import { missingPlayers } from './players';
import { endOf, takeResultFromMoves } from './results';
import { spellOut, tagOf, type WrittenGame } from './written';

export type SeriesMatch = ReadMatch<SeriesSettings, SeriesFact>;

/** A game read in one way. `end` is null where it cannot even start. */
interface Attempt<Play> extends MainLine<Play | null> {
  readonly variant: string;
  readonly position: string | null;
}

function started(position: string | null): SeriesFact {
  return { type: 'game-started', game: 1, first: 0, position };
}

function unstarted<Play>({ moves }: WrittenGame, variant: string, why: Finding): Attempt<Play> {
  const unplayed = spellOut(moves) || undefined;
  const nothing = { facts: [started(null)], annotations: {}, plies: 0, end: null, position: null };
  return { ...nothing, variant, unplayed, findings: [why] };
}

/** The start position to record. Null for the ordinary start, except in a variant that draws its start by lot. */
function startOf<Play>(rules: TurnRules<Play>, { variant, setUp }: Interpretation<Play>, play: Play): string | null {
  const position = rules.position(play);
  const ordinary = setUp(null);
  const drawsStart = rules.deck({ variant, length: 1, position: null, options: {} })?.at(0).position;
  return ordinary.ok && !drawsStart && rules.position(ordinary.value) === position ? null : position;
}

function attempt<Play>(rules: TurnRules<Play>, game: WrittenGame, reading: Interpretation<Play>): Attempt<Play> {
  const { variant, inferred, language } = reading;
  const { line } = game;
  const fen = tagOf(game, 'FEN');
  const start = reading.setUp(fen ?? null);
  if (!start.ok) {
    const params = { ...because(start.refusal), position: quoted(fen ?? '') };
    return unstarted(game, variant, finding('bad-position', { line }, params));
  }
  const position = fen === undefined ? null : startOf(rules, reading, start.value);
  const main = playMainLine({ rules, reading }, game, start.value, started(position));
  const ended = endOf(rules, game, main);
  if (ended) main.facts.push(ended);
  if (inferred) main.findings.push(finding('variant-inferred', { line }, { variant }));
  if (language) main.findings.push(finding('piece-letters', { line }, { language }));
  const { facts, annotations, findings, plies, end, unplayed } = main;
  return { facts, annotations, findings, plies, end, unplayed, variant, position };
}

function isLegal({ findings }: Attempt<unknown>): boolean {
  return findings.every(({ severity }) => severity !== 'error');
}

/**
 * Warns when the moves also make a different legal game in another language. English, the standard's language, is still
 * used.
 */
function rivalLanguages<Play>(
  rules: TurnRules<Play>,
  game: WrittenGame,
  { facts }: Attempt<Play>,
  others: readonly Interpretation<Play>[],
): Finding[] {
  return others.flatMap((reading) => {
    if (!reading.language) return [];
    const rival = attempt(rules, game, reading);
    const differs = isLegal(rival) && JSON.stringify(rival.facts) !== JSON.stringify(facts);
    return differs ? finding('piece-letters-unclear', { line: game.line }, { language: reading.language }) : [];
  });
}

/** The first reading that makes the game legal, or else the one that gets furthest. */
function bestAttempt<Play>(dialect: ReadingDialect<Play>, game: WrittenGame): Attempt<Play> {
  const { rules } = dialect;
  const readings = dialect.interpret(game);
  if (typeof readings === 'string') {
    const why = finding('variant-not-played', { line: game.line }, { variant: quoted(readings) });
    return unstarted(game, rules.variants[0], why);
  }
  const reach = ({ end, plies }: Attempt<Play>): number => (end === null ? -1 : plies);
  let best = attempt(rules, game, readings[0]);
  if (isLegal(best) && !readings[0].language)
    best.findings.push(...rivalLanguages(rules, game, best, readings.slice(1)));
  for (const reading of readings.slice(1)) {
    if (isLegal(best)) break;
    const next = attempt(rules, game, reading);
    if (isLegal(next) || reach(next) > reach(best)) best = next;
  }
  if (isLegal(best)) dialect.settled?.(best.variant);
  return best;
}

function usualOptions<Play>(rules: TurnRules<Play>, variant: string, position: string | null): VariantOptions {
  const options = rules.options(variant, {}, position !== null);
  return options.ok ? options.value : {};
}

function nameOf(written = ''): string {
  if (/^[?\s]*$/.test(written)) return '';
  return written.length <= LIMITS.nameLength ? written : [...written].slice(0, LIMITS.nameLength).join('');
}

export function readGame<Play>(dialect: ReadingDialect<Play>, game: WrittenGame, number: number): SeriesMatch {
  const { rules } = dialect;
  takeResultFromMoves(game);
  dialect.tidy?.(game);
  const { variant, position, facts, plies, annotations, unplayed, end, findings: found } = bestAttempt(dialect, game);
  const names = dialect.names(game, variant);
  const findings = [...missingPlayers(game, names), ...game.findings, ...found];
  findings.sort((first, second) => first.line - second.line);
  const summary = { variant, position: end === null ? null : rules.position(end) };
  // Several times as fast as `Object.fromEntries`. No tag's name starts with an underscore.
  const tags: Record<string, string> = {};
  game.tags.forEach((value, name) => (tags[name] = value));
  const last = facts.at(-1);
  return {
    settings: { variant, length: 1, position, options: usualOptions(rules, variant, position) },
    names: [nameOf(names[0]), nameOf(names[1])],
    aliases: [[], []],
    tags,
    playedOn: dateOfPlay(writtenDatesOfPlay(tags)).date,
    games: [{ number, line: game.line, facts, plies, findings, summary, annotations, ...(unplayed && { unplayed }) }],
    outcome: last?.type === 'game-ended' ? { winner: last.winner, reason: last.reason } : null,
  };
}
