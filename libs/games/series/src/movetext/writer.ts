import type { Outcome, Seat } from '@scorebook/games-core';
import type { SeriesFact } from '../model';
import type { WritingDialect } from './dialect';
import { DOUBLE_FORFEIT, FORFEIT, UNFINISHED } from './results';
import { commentWords, lineWords, wrap, type Speller } from './write-moves';
import { writeTags, type SeriesToWrite } from './write-tags';

const TERMINATIONS: Readonly<Record<string, string>> = {
  time: 'time forfeit',
  'time-draw': 'time forfeit',
  ruling: 'adjudication',
  conceded: 'abandoned',
  [FORFEIT]: 'forfeit',
  [DOUBLE_FORFEIT]: 'double forfeit',
  penalty: 'rules infraction',
};

/** An arbiter's results. */
const OVERRIDING = ['ruling', 'penalty', FORFEIT, DOUBLE_FORFEIT];

/**
 * What decided the match also decides a game that it cut short, and a ruling on a single game overrides the play. A
 * concession that left one of several games unscored leaves it unfinished here too, so that the games add up to the score.
 */
function outcomeOfGame({ games, outcome, settings }: SeriesToWrite, index: number): Outcome | null {
  if (outcome && OVERRIDING.includes(outcome.reason) && settings.length === 1) return outcome;
  const ended = games[index]?.find((fact) => fact.type === 'game-ended');
  if (outcome?.reason === 'conceded' && settings.length > 1) return ended ?? null;
  return ended ?? (index >= games.length - 1 && outcome?.reason !== 'points' ? outcome : null);
}

function formatResult<Play>({ dialect, variant }: Speller<Play>, outcome: Outcome | null, first: Seat): string {
  // Neither format has a result for a played game in which less than a point is given out.
  if (!outcome || outcome.reason === 'penalty') return UNFINISHED;
  const results = dialect.results(variant);
  if (outcome.winner !== null) return results[outcome.winner === first ? 0 : 2];
  return outcome.reason === DOUBLE_FORFEIT ? dialect.bothLose : results[1];
}

function writeGame<Play>(
  speller: Speller<Play>,
  match: SeriesToWrite,
  facts: readonly SeriesFact[],
  index: number,
): string {
  const { dialect, variant } = speller;
  const { first, position } = facts[0]?.type === 'game-started' ? facts[0] : { ...match.settings, first: 0 as const };
  const start = speller.setUp(position);
  const outcome = outcomeOfGame(match, index);
  const result = formatResult(speller, outcome, first);
  const setUp = dialect.setUpTags(variant, dialect.rules.position(start), position === null);
  const termination = outcome ? TERMINATIONS[outcome.reason] : undefined;

  const { annotations = {}, unplayed } = match.notes?.[index] ?? {};
  const line = facts.map((fact, at) => ({ ...annotations[at], fact }));
  // Where the format has no set-up, other programs would reject the game, so the rest of it becomes a comment.
  const setUpAt = dialect.setsUp ? -1 : facts.findIndex(({ type }) => type === 'set-up');
  const cut = setUpAt < 0 ? line.length : setUpAt;
  const rest = lineWords(speller, start, line.slice(cut)).join(' ');
  const words = lineWords(speller, start, line.slice(0, cut)).concat(
    commentWords(rest),
    commentWords(unplayed),
    dialect.closing(result),
  );
  return `${writeTags(dialect, match, { index, first, result, termination, setUp })}\n\n${wrap(words)}\n\n`;
}

/** Writes the games of a match one after another. A match with no game yet is written as one with no moves. */
export function writeMovetext<Play>(dialect: WritingDialect<Play>, match: SeriesToWrite): string {
  const { variant, options } = match.settings;
  const setUp = (position: string | null): Play => {
    const begun = dialect.rules.begin(variant, position, options);
    if (!begun.ok) throw new Error(`A position to be written cannot be set up: ${begun.refusal.code}`);
    return begun.value;
  };
  const games = match.games.length > 0 ? match.games : [[]];
  return games.map((facts, index) => writeGame({ dialect, variant, setUp }, match, facts, index)).join('');
}
