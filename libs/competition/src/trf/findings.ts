import type { English } from '../messages';
import type { TrfFinding } from './model';

type Code = keyof English['trf'];
type Params = Readonly<Record<string, string | number>>;

/** Every other finding is a warning. */
const ERRORS: ReadonlySet<Code> = /* @__PURE__ */ new Set<Code>([
  'no-players',
  'too-many-players',
  'too-many-rounds',
  'too-many-lines',
  'line-too-long',
  'unreadable-record',
  'cut-off-record',
  'duplicate-start-number',
  'unknown-opponent',
  'sides-disagree',
  'unknown-player',
  'acceleration-overlap',
  'too-many-teams',
  'duplicate-team',
  'unknown-team',
  'player-in-two-teams',
  'player-without-team',
  'team-mates-meet',
  'team-meets-two',
  'too-many-boards',
  'line-up-differs',
  'forfeited-match-played',
  'team-total-differs',
  'more-errors',
]);

const MOST_LISTED = 100;
const LONGEST_QUOTE = 40;

/** Each is reported once, with a count. */
export type Omission =
  | 'team-records'
  | 'team-acceleration'
  | 'boards-unnumbered'
  | 'national-ratings'
  | 'special-awards'
  | 'unknown-records'
  | 'unsupported-scoring'
  | 'unsupported-tiebreaks'
  | 'unsupported-system'
  | 'unclear-dates';

function severityOf(code: Code): TrfFinding['severity'] {
  return ERRORS.has(code) ? 'error' : 'warning';
}

export function finding(code: Code, line: number, given: Params): TrfFinding {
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
  return { severity: severityOf(code), catalogue: 'trf', code, params, line };
}

/** Collects what is found in one file, and keeps the list short however bad the file is. */
export class Findings {
  private readonly listed: TrfFinding[] = [];
  private readonly counts = { error: 0, warning: 0 };
  private readonly omitted = new Map<Omission, { line: number; text: string; count: number }>();

  get hasErrors(): boolean {
    return this.counts.error > 0;
  }

  add(code: Exclude<Code, Omission>, line: number, params: Params = {}): void {
    if (++this.counts[severityOf(code)] > MOST_LISTED) return;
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
