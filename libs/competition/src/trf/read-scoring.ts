import { toTenths, type Scoring } from '../crosstable';
import type { Findings } from './findings';
import { parsePoints, reportUnreadable, valueOf, type Records, type TrfRecord } from './records';

type Meaning = keyof Scoring | 'nothing';

/** The keys of 162, XXS and the BB records that set a value. */
const SETS: Readonly<Record<keyof Scoring, readonly string[]>> = {
  win: ['W', 'WW', 'BW', 'BBW'],
  draw: ['D', 'WD', 'BD', 'BBD'],
  loss: ['L', 'WL', 'BL', 'BBL'],
  pairingBye: ['P', 'PAB', 'BBU'],
};

/** Keys whose value follows from another here. A file can only confirm them. */
const FOLLOWS: Readonly<Record<string, Meaning>> = {
  FW: 'win',
  FPB: 'win',
  HPB: 'draw',
  X: 'draw',
  A: 'nothing',
  Z: 'nothing',
  FL: 'nothing',
  ZPB: 'nothing',
  BBZ: 'nothing',
  BBF: 'nothing',
};

interface Setting {
  readonly key: string;
  readonly points: number;
  readonly line: number;
}

function settingsIn(record: TrfRecord, findings: Findings): Setting[] {
  const text = record.code.startsWith('BB') ? record.text : valueOf(record);
  const words = text.toUpperCase().match(/[A-Z]+|[^A-Z\s=]+/g) ?? [];
  const settings: Setting[] = [];
  for (let at = 0; at < words.length; at += 2) {
    const [key = '', points] = [words[at], parsePoints(words[at + 1] ?? '')];
    if (points === undefined || !/^[A-Z]/.test(key)) {
      reportUnreadable(record, findings);
      return [];
    }
    settings.push({ key, points, line: record.line });
  }
  return settings;
}

export function readScoring(records: Records, findings: Findings): Scoring {
  const settings = records('XXS', 'BBW', 'BBD', 'BBL', 'BBZ', 'BBF', 'BBU', '162').flatMap((record) =>
    settingsIn(record, findings),
  );
  const stated = (name: keyof Scoring): number | undefined =>
    settings.findLast(({ key, points }) => SETS[name].includes(key) && toTenths(points) / 10 === points)?.points;
  const win = stated('win') ?? 1;
  const scoring = {
    win,
    draw: stated('draw') ?? 0.5,
    loss: stated('loss') ?? 0,
    pairingBye: stated('pairingBye') ?? win,
  };

  for (const { key, points, line } of settings) {
    const meaning =
      FOLLOWS[key] ?? (['win', 'draw', 'loss', 'pairingBye'] as const).find((name) => SETS[name].includes(key));
    const used = meaning && (meaning === 'nothing' ? 0 : scoring[meaning]);
    if (used !== points) findings.omit('unsupported-scoring', line, `${key}=${points}`);
  }
  return scoring;
}
