import type { HistoryEntry } from '@scorebook/contracts';
import { revisionAfter } from './revision';

const entry = (type: HistoryEntry['type'], detail: string | null = null, round = 1) => ({
  type,
  detail,
  round,
  players: ['a'],
});

test.each([
  ['a result', [entry('result')], 1],
  ['a correction', [entry('correction')], 2],
  ['a disqualification', [entry('status', 'disqualified')], 2],
  ['a withdrawal and the return', [entry('status', 'withdrawn'), entry('status', 'active')], 3],
  ['a no-show and the return', [entry('status', 'absent'), entry('status', 'active')], 1],
  ['a late entry', [entry('entered')], 2],
  ['a bye for a published round', [entry('bye', 'half')], 2],
  ['a bye for a coming round', [entry('bye', 'half', 2)], 1],
])('the revision of a printed table after %s', (_, history, revision) => {
  expect(revisionAfter([entry('published'), ...history])).toBe(revision);
});
