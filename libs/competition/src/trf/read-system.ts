import type { Colour, Crosstable } from '../crosstable';
import type { Findings } from './findings';
import { MOST_ROUNDS } from './limits';
import type { TrfSchedule } from './model';
import { reportUnreadable, valueOf, wordsOf, type Records } from './records';
import { wasPaired } from './round-cell';

const ROUND_ROBIN = /round.?robin|berger|all.play.all/i;
const STATED_COLOURS = new Map<string, Colour>([
  ['w', 'white'],
  ['white', 'white'],
  ['white1', 'white'],
  ['b', 'black'],
  ['black', 'black'],
  ['black1', 'black'],
]);

export function readSystem(records: Records, findings: Findings): Crosstable['system'] {
  const [coded] = records('192');
  const code = valueOf(coded);
  if (ROUND_ROBIN.test(code || valueOf(records('092')[0]))) return 'round-robin';
  if (coded && code && !/DUTCH|TEAM/i.test(code)) findings.omit('unsupported-system', coded.line, code);
  return 'swiss';
}

export function readSchedule(records: Records, system: Crosstable['system']): TrfSchedule | undefined {
  const type = valueOf(records('192')[0]) || valueOf(records('092')[0]);
  if (/custom/i.test(type)) return 'custom';
  if (system === 'swiss' || !/double|_G2$/i.test(type)) return undefined;
  return /berger/i.test(type) ? 'berger-double' : 'fide-double';
}

/** The planned number of rounds, if the file gives one. It is never less than the number that were paired. */
export function readPlannedRounds(
  records: Records,
  { system, paired }: { readonly system: Crosstable['system']; readonly paired: number },
  findings: Findings,
): number | undefined {
  const record = records('XXR', '142').findLast((each) => !/^0*$/.test(valueOf(each)));
  if (!record) return undefined;
  const [stated, limit] = [Number(valueOf(record)), MOST_ROUNDS[system]];
  if (!/^\d{1,9}$/.test(valueOf(record))) reportUnreadable(record, findings);
  else if (stated > limit) findings.add('too-many-rounds', record.line, { count: stated, limit });
  else {
    if (stated < paired) findings.add('more-rounds-than-planned', record.line, { stated, count: paired });
    return Math.max(stated, paired);
  }
  return undefined;
}

/** `XXC rank` makes the order of the lines count, in place of the start numbers. */
export function ranksByLine(records: Records): boolean {
  return records('XXC').some((record) => wordsOf(record).some((word) => word.toLowerCase() === 'rank'));
}

/** In round 1 the colours alternate down the list of those who were paired (C.04.3, Art. 5.2.5). */
function inferColour({ players }: Crosstable): Colour | undefined {
  const colours = players
    .map(({ rounds }) => rounds[0])
    .filter(wasPaired)
    .map((entry) => (entry && entry.type !== 'bye' ? entry.colour : null));
  const first = colours.findIndex((colour) => colour !== null);
  if (first < 0) return undefined;
  return (colours[first] === 'white') === (first % 2 === 0) ? 'white' : 'black';
}

/** Of the table's players, or teams. */
export function readInitialColour(records: Records, table: Crosstable, findings: Findings): Colour {
  let stated: Colour | undefined;
  for (const record of records('XXC', '152')) {
    const words = wordsOf(record)
      .map((word) => word.toLowerCase())
      .filter((word) => word !== 'rank');
    if (words.some((word) => !STATED_COLOURS.has(word))) reportUnreadable(record, findings);
    stated = STATED_COLOURS.get(words.at(-1) ?? '') ?? stated;
  }
  const colour = stated ?? inferColour(table);
  if (!colour && table.system === 'swiss') findings.add('colour-assumed', 1);
  return colour ?? 'white';
}
