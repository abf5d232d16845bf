import type { HistoryEntry } from '@scorebook/contracts';

type Entry = Pick<HistoryEntry, 'type' | 'round' | 'players' | 'detail'>;

/** What makes an earlier printout of the results wrong, and not merely incomplete. */
const REVISING: readonly Entry['type'][] = [
  'correction',
  'undo',
  'cleared',
  'voided',
  'amended',
  'rules',
  'entered',
  'cancelled',
  'reinstated',
  'awarded',
  'award-undone',
  'line-up',
  'penalty',
  'penalty-undone',
];

/** The revision of the results after this much of the history. */
export function revisionAfter(history: readonly Entry[]): number {
  const gone = new Set<string | undefined>();
  let [revision, published] = [1, 0];
  for (const {
    type,
    round,
    players: [player],
    detail,
  } of history) {
    if (type === 'published') published = round ?? 0;
    if (type === 'voided') published--;
    // A no-show's mark follows from the forfeit, and changes no table.
    const leaves = type === 'status' && (detail === 'withdrawn' || detail === 'disqualified');
    if (leaves) gone.add(player);
    const returns = type === 'status' && !leaves && gone.delete(player);
    const pastBye = (type === 'bye' || type === 'absence') && (round ?? 0) <= published;
    if (REVISING.includes(type) || leaves || returns || pastBye) revision++;
  }
  return revision;
}
