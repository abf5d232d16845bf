import { toTenths, type Scoring, type TeamTerms } from '../../crosstable';
import type { Findings } from '../findings';
import { MOST_BOARDS } from '../limits';
import { parsePoints, reportUnreadable, valueOf, wordsOf, type Records } from '../records';

/** The white team's colour on each board. Without a record they alternate, on as many boards as any match has. */
export function readColours(records: Records, mostFielded: number, findings: Findings): string {
  const [record] = records('352');
  const stated = valueOf(record).toUpperCase();
  if (/^[WB]+$/.test(stated) && stated.length <= MOST_BOARDS) return stated;
  if (record && stated) reportUnreadable(record, findings);
  return 'WB'.repeat(MOST_BOARDS / 2).slice(0, Math.max(mostFielded, 1));
}

function readMatchPoints(records: Records, findings: Findings): Omit<Scoring, 'pairingBye'> {
  const given = new Map<string, number>();
  for (const record of records('362')) {
    const words =
      valueOf(record)
        .toUpperCase()
        .match(/[A-Z]+|[^A-Z\s=]+/g) ?? [];
    for (let at = 0; at < words.length; at += 2) {
      const points = parsePoints(words[at + 1] ?? '');
      if (points === undefined) reportUnreadable(record, findings);
      else if (/^T?[WDL]$/.test(words[at] ?? '')) given.set(words[at]?.at(-1) ?? '', points);
      else findings.omit('unsupported-scoring', record.line, `${words[at]}=${points}`);
    }
  }
  return { win: given.get('W') ?? 2, draw: given.get('D') ?? 1, loss: given.get('L') ?? 0 };
}

/** A team's match points, and the rest of its terms. `board` is what one game is worth. */
export function readTerms(
  records: Records,
  { boards, board }: { readonly boards: number; readonly board: Scoring },
  findings: Findings,
): { scoring: Scoring; teams: TeamTerms; statesPrimary: boolean } {
  const matchPoints = readMatchPoints(records, findings);
  const [bye] = records('320');
  const [byeMatchPoints, byeGamePoints] = bye ? wordsOf({ ...bye, text: bye.text.slice(0, 13) }).map(parsePoints) : [];
  const code = valueOf(records('192')[0]).toUpperCase();
  const [, first, second] = /_([MG]P)(_[MG]P)?/.exec(code) ?? [];
  const type = /TYPE([AB])/.exec(code)?.[1];
  return {
    scoring: { ...matchPoints, pairingBye: byeMatchPoints ?? matchPoints.draw },
    teams: {
      boards,
      primary: first === 'GP' ? 'gamePoints' : 'matchPoints',
      gameScoring: { ...board, pairingBye: byeGamePoints ?? (toTenths(board.draw) * boards) / 10 },
      colourPreferences: type === 'B' ? 'B' : type || !first ? 'A' : 'none',
      coloursBySecondary: !first || second !== undefined,
    },
    // A bare FIDE_TEAM stands for match points first.
    statesPrimary: first !== undefined || /^FIDE_TEAM(_TYPE.)?(_BAKU)?$/.test(code),
  };
}

/** By round from the first: the team that had the pairing bye, or nothing. */
export function readPairingByes(records: Records): string[] {
  const columns =
    records('320')[0]
      ?.text.slice(13)
      .match(/.{1,4}/g) ?? [];
  return columns.map((text) => String(Number(text) || ''));
}
