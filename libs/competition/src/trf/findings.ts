import { TRF_FINDINGS_HU } from './findings.hu';
import type { TrfFinding } from './model';

type Params = TrfFinding['params'];

const ERRORS = {
  'no-players': 'The file has no player records. A TRF file has a line that starts with 001 for each player.',
  'too-many-players': 'The file has {count} players, and the most that can be read is {limit}.',
  'too-many-rounds': 'The file has {count} rounds, and the most for this system is {limit}.',
  'too-many-lines': 'The file has more lines than the limit of {limit}. Check that it holds just one tournament.',
  'line-too-long': 'This line is longer than the limit of {limit} characters. Export the file again.',
  'unreadable-record': 'This {record} record has "{text}" from column {column}, which cannot be read there.',
  'cut-off-record': 'This player record stops short. Export or copy the file again.',
  'duplicate-start-number': 'Start number {player} is already used on line {otherLine}.',
  'unknown-opponent': 'In round {round}, player {player} meets {opponent}, who is not another player in the file.',
  'sides-disagree':
    'The two sides of a game in round {round} disagree: player {player} has "{text}" on line {line}, and player {opponent} has "{otherText}" on line {otherLine}.',
  'unknown-player': 'This {record} record names player {player}, who is not in the file.',
  'acceleration-overlap': 'Player {player} is given virtual points twice for round {round}.',
  'more-errors': 'Further errors that are not listed: {count}.',
};

const WARNINGS = {
  'points-differ': 'Player {player} is given {stated} points, but the results add up to {counted}. The results count.',
  'bye-inferred':
    'Player {player} has a bye with no result in round {round}. The points column makes it worth {points}.',
  'player-count': 'The file announces {stated} players and lists {count}. Check that it is complete.',
  'more-rounds-than-planned': 'The file plans {stated} rounds and holds {count}. All of them count.',
  'colour-assumed': 'The file does not say which colour the first player starts with. White is assumed.',
  'unreadable-notes':
    'The comment "Scorebook {key}" is damaged or does not fit the file, so the players and results are read from the records alone.',
  'rounds-unknown':
    'The file does not say how many rounds are planned. If there are more than {held}, add them in the console.',
  'lives-unknown': 'The file does not say how many losses put a player out. Further rounds follow the Dutch system.',
  'held-absent':
    'The file does not say whether {name} has left. They are marked absent, and not paired until you confirm them.',
  'held-withdrawn': '{name} misses every round that is left, and is marked as withdrawn. The file does not say why.',
  'status-unknown':
    'The file does not say whether {name} has withdrawn or was disqualified. If so, enter it in the console.',
  'more-warnings': 'Further warnings that are not listed: {count}.',
};

/** Each is reported once, with a count. */
const OMISSIONS = {
  'team-records': 'Team records are left out ({count}). The games are read as an individual event.',
  'national-ratings': 'National rating records are left out ({count}).',
  'special-awards': 'Special awards of points are left out ({count}). The results alone count.',
  'unknown-records': 'Records of an unknown kind are left out ({count}), the first being {text}.',
  'unsupported-scoring': 'Scoring values that have no equivalent here are left out ({count}), the first being {text}.',
  'unsupported-tiebreaks': 'Tie-breaks that have no equivalent here are left out ({count}), the first being {text}.',
  'unsupported-system': 'The pairing system {text} is left out. Further rounds follow the Dutch system.',
  'unclear-dates':
    'Of dates that do not have exactly one reading ({count}), only what is certain is kept. The first is "{text}".',
};

export const TRF_FINDINGS = { ...ERRORS, ...WARNINGS, ...OMISSIONS };
const MOST_LISTED = 100;
const LONGEST_QUOTE = 40;

export type Omission = keyof typeof OMISSIONS;

export function finding(code: keyof typeof TRF_FINDINGS, line: number, given: Params): TrfFinding {
  const params = Object.fromEntries(
    Object.entries(given).map(([name, value]) => [
      name,
      typeof value === 'string'
        ? value
            .trim()
            .slice(0, LONGEST_QUOTE)
            .replace(/[\p{Cc}\p{Cs}]/gu, ' ')
        : value,
    ]),
  );
  const fill = (template: string): string => template.replace(/\{(\w+)\}/g, (_, name: string) => String(params[name]));
  const [message, hungarian] = [fill(TRF_FINDINGS[code]), fill(TRF_FINDINGS_HU[code])];
  return { severity: code in ERRORS ? 'error' : 'warning', code, params, message, hungarian, line };
}

/** Collects what is found in one file, and keeps the list short however bad the file is. */
export class Findings {
  private readonly listed: TrfFinding[] = [];
  private readonly counts = { error: 0, warning: 0 };
  private readonly omitted = new Map<Omission, { line: number; text: string; count: number }>();

  get hasErrors(): boolean {
    return this.counts.error > 0;
  }

  add(code: keyof typeof ERRORS | keyof typeof WARNINGS, line: number, params: Params = {}): void {
    if (++this.counts[code in ERRORS ? 'error' : 'warning'] > MOST_LISTED) return;
    this.listed.push(finding(code, line, params));
  }

  omit(code: Omission, line: number, text: string): void {
    const first = this.omitted.get(code) ?? { line, text, count: 0 };
    this.omitted.set(code, { ...first, count: first.count + 1 });
  }

  /** In order of lines. */
  list(): TrfFinding[] {
    const omissions = [...this.omitted].map(([code, { line, ...params }]) => finding(code, line, params));
    const all = [...this.listed, ...omissions].sort((first, second) => first.line - second.line);
    const unlisted = (['error', 'warning'] as const)
      .filter((severity) => this.counts[severity] > MOST_LISTED)
      .map((severity) =>
        finding(`more-${severity}s`, all.at(-1)?.line ?? 1, { count: this.counts[severity] - MOST_LISTED }),
      );
    return [...all, ...unlisted];
  }
}
