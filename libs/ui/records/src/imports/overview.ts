import type { ImportedMatch } from '@scorebook/contracts';

export const GROUPS = ['undecided', 'leftOut', 'flawed', 'added', 'joined', 'duplicates'] as const;
export type Group = (typeof GROUPS)[number];

const GROUP_OF = {
  added: 'added',
  attached: 'joined',
  extended: 'joined',
  annotated: 'joined',
  corrected: 'joined',
  duplicate: 'duplicates',
  conflict: 'undecided',
  unclear: 'undecided',
  skipped: 'leftOut',
  refused: 'leftOut',
} as const satisfies Record<ImportedMatch['status'], Group>;

export interface PlacedMatch {
  /** In the report's `matches`. */
  readonly place: number;
  readonly match: ImportedMatch;
}

export interface Overview {
  /** Each match is in one group. */
  readonly groups: Readonly<Record<Group, readonly PlacedMatch[]>>;
  /** `errors` and `warnings` are of those that go in. */
  readonly counts: Readonly<Record<Exclude<Group, 'flawed'> | 'errors' | 'warnings' | 'corrected', number>>;
}

export function flawOf(games: ImportedMatch['games']): 'errors' | 'warnings' | null {
  if (games.some(({ legal }) => !legal)) return 'errors';
  return games.some(({ findings }) => findings.length > 0) ? 'warnings' : null;
}

export function overviewOf(matches: readonly ImportedMatch[]): Overview {
  const groups: Record<Group, PlacedMatch[]> = {
    undecided: [],
    leftOut: [],
    flawed: [],
    added: [],
    joined: [],
    duplicates: [],
  };
  const counts = { undecided: 0, leftOut: 0, added: 0, joined: 0, duplicates: 0, errors: 0, warnings: 0, corrected: 0 };
  const flawed: Record<'errors' | 'warnings', PlacedMatch[]> = { errors: [], warnings: [] };
  matches.forEach((match, place) => {
    const group = GROUP_OF[match.status];
    const flaw = group === 'added' || group === 'joined' ? flawOf(match.games) : null;
    counts[group]++;
    if (flaw) counts[flaw]++;
    if (match.status === 'corrected') counts.corrected++;
    (flaw ? flawed[flaw] : groups[group]).push({ place, match });
  });
  return { groups: { ...groups, flawed: [...flawed.errors, ...flawed.warnings] }, counts };
}
