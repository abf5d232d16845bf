import type { PairingRules, Scoring, TeamTerms, Tiebreak } from '@scorebook/competition';

export type TieRule = 'shared' | 'play-off' | 'lot';

/** What an arbiter may still change once the tournament runs. */
export interface OpenRules {
  /** Of all stages together. In an open-ended format, the most that are played. */
  readonly rounds: number;
  readonly tiebreaks: readonly Tiebreak[];
  /** For those still level after the tie-breaks. In the last stage, a play-off is for first place alone. */
  readonly tieRule: TieRule;
  readonly forbidden: PairingRules['forbidden'];
  /** Half-point byes that one entrant may have. */
  readonly byeLimit: number;
  /** How many there are in the hall; null when there are enough. */
  readonly tables: number | null;
  /** As YYYY-MM-DD, where fixtures are played in any order. */
  readonly deadline: string | null;
  /** Of teams: the score that ranks and pairs them. */
  readonly primaryScore?: TeamTerms['primary'];
}

/** Points are in tenths. What one board is worth is the tournament's own scoring. */
export interface TeamRules extends Pick<TeamTerms, 'colourPreferences' | 'coloursBySecondary'> {
  /** The colour on each board of the team that is named first, such as WBWB. */
  readonly colours: string;
  readonly matchTenths: Scoring;
  /** The game points of a pairing bye. */
  readonly byeTenths: number;
}

/** The rules that a tournament has whatever its format. */
export interface CommonRules extends OpenRules {
  /** In tenths of a point, since the log holds whole numbers. */
  readonly scoringTenths: Scoring;
  /** Members put themselves on the list, and the draw takes only those who have checked in. */
  readonly checkIn: boolean;
  /** Nobody has set the number of rounds, so it follows the field until the start. */
  readonly roundsSuitField?: boolean;
  /** Who advances from a drawn match in a bracket or a play-off. */
  readonly drawRule: 'replay' | 'higher-seed' | 'second-player' | 'lot' | 'board-count';
  /** Under `fide`, a correction made after the next round has ended changes only the rating report. */
  readonly corrections: 'immediate' | 'fide';
  /** The entrants are teams, and each fixture between them holds boards. */
  readonly teams?: TeamRules;
}

/** Describes one of a format's own rules. The API's schema and the rule's default are made from this. */
export type RuleSpec = {
  /** For the API's description. */
  readonly description: string;
  /** Tournaments of other formats record and show it too, at its default. Programs rely on that for the oldest rules. */
  readonly always?: true;
  /** An arbiter may change it while the tournament runs. */
  readonly open?: true;
} & (
  | { readonly type: 'flag'; readonly usual?: boolean }
  | { readonly type: 'option'; readonly values: readonly string[]; readonly usual?: string }
  | { readonly type: 'count'; readonly min: number; readonly max: number; readonly usual?: number }
  | { readonly type: 'choice'; readonly values: readonly number[]; readonly usual: number }
  /** A match length. By default it is that of the rule that it `follows`, or else of the first round. */
  | { readonly type: 'length'; readonly follows?: string }
);

export type RuleSpecs = Readonly<Record<string, RuleSpec>>;

export function fromTenths({ win, draw, loss, pairingBye }: Scoring): Scoring {
  return { win: win / 10, draw: draw / 10, loss: loss / 10, pairingBye: pairingBye / 10 };
}

/** What a fixture between entrants is worth, which for teams is match points. */
export function scoringOf({ scoringTenths, teams }: CommonRules): Scoring {
  return fromTenths(teams?.matchTenths ?? scoringTenths);
}

export function teamTermsOf({
  teams,
  scoringTenths,
  primaryScore = 'matchPoints',
}: CommonRules): TeamTerms | undefined {
  if (!teams) return undefined;
  const { colours, byeTenths, colourPreferences, coloursBySecondary } = teams;
  const gameScoring = fromTenths({ ...scoringTenths, pairingBye: byeTenths });
  return { boards: colours.length, primary: primaryScore, gameScoring, colourPreferences, coloursBySecondary };
}
