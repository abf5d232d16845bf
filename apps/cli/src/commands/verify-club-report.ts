import type { PrizeRule } from '@scorebook/competition';
import type { Wording } from '@scorebook/messages';
import type { ClubOutcome, PrizesOutcome, RatingOutcome, Remark, SeasonListOutcome, Winner } from '@scorebook/verify';

/** Which of an archive's lists to print. */
export interface ClubLists {
  readonly ratings?: boolean;
  readonly seasons?: boolean;
  readonly prizes?: boolean;
}

const SYSTEMS = { glicko2: 'Glicko-2', elo: 'FIDE Elo', fibs: 'FIBS' };
const MOST_REMARKS = 20;

const nameOf = ({ player, label }: Winner): string => label ?? player;

function table<Row extends Winner & { readonly rank: number | null }>(
  rows: readonly Row[],
  figures: (row: Row) => string,
): string[] {
  const width = rows.reduce((widest, row) => Math.max(widest, nameOf(row).length), 0);
  return rows.map((row) => `${String(row.rank ?? '-').padStart(4)}  ${nameOf(row).padEnd(width)}  ${figures(row)}`);
}

function ratingLines({ kind, variant, speed, system, rulesVersion, rows }: RatingOutcome, on: string): string[] {
  return [
    '',
    `Ratings of ${[kind, variant, speed].filter(Boolean).join(', ')} on ${on} (${SYSTEMS[system]}, rules version ${rulesVersion})`,
    ...table(
      rows,
      ({ rating, provisional, won, drawn, lost }) =>
        `${String(Math.round(rating)).padStart(4)}${provisional ? '?' : ' '}  +${won} =${drawn} -${lost}`,
    ),
  ];
}

function seasonLines({ season, label, kind, category, revision, rows }: SeasonListOutcome): string[] {
  const status = revision === null ? 'not published as it stands' : `published as revision ${revision}`;
  return [
    '',
    `Season ${[label ?? season, kind, category].filter(Boolean).join(', ')} (${status})`,
    ...table(rows, ({ total, appearances }) => `${String(total).padStart(6)}  tournaments: ${appearances}`),
  ];
}

function ruleInWords(rule: PrizeRule): string {
  switch (rule.type) {
    case 'place':
      return `place ${rule.place}`;
    case 'rating':
    case 'age':
      return [rule.type, rule.from && `from ${rule.from}`, rule.under && `under ${rule.under}`]
        .filter(Boolean)
        .join(' ');
    case 'flight':
      return `${rule.section} flight`;
    case 'sex':
      return rule.sex === 'w' ? 'women' : 'men';
    case 'club':
      return `club ${rule.club}`;
    case 'special':
      return "arbiter's choice";
  }
}

function prizeLines({ tournament, label, final, currency, prizes, payouts, pools }: PrizesOutcome): string[] {
  const money = (amount: number): string => `${amount.toFixed(2)} ${currency}`;
  return [
    '',
    `Prizes of ${label ?? tournament} (${final ? 'final' : 'so far'})`,
    ...prizes.map(({ label: own, rule, amount, winners }) => {
      const terms = [own, ruleInWords(rule), amount && money(amount)].filter(Boolean).join(', ');
      return `  ${terms}: ${winners ? winners.map(nameOf).join('; ') || 'nobody' : 'cannot be worked out from this file'}`;
    }),
    ...(payouts ?? []).map((paid) => `  ${nameOf(paid)} gets ${money(paid.amount)}`),
    ...pools.flatMap(({ number, label: own, total, payouts: shares }) => [
      `  Side pool ${number}${own ? ` (${own})` : ''}, ${total.toFixed(2)} in all`,
      ...shares.map((paid) => `    ${nameOf(paid)} gets ${paid.amount.toFixed(2)}`),
    ]),
  ];
}

function remarkLines(remarks: readonly Remark[], english: Wording): string[] {
  const shown = remarks.slice(0, MOST_REMARKS);
  if (shown.length === 0) return [];
  return [
    '',
    'Worth a look',
    ...shown.map(
      (each) => `  - Line ${each.line}, event ${each.position} (${each.label ?? each.stream}): ${english.format(each)}`,
    ),
    ...(shown.length < remarks.length ? [`  - And ${remarks.length - shown.length} more, which --json gives.`] : []),
  ];
}

export function clubLines(
  { on, ratings, seasons, prizes, remarks }: ClubOutcome,
  english: Wording,
  asked: ClubLists,
): string[] {
  return [
    ...(asked.ratings ? ratings.flatMap((list) => ratingLines(list, on)) : []),
    ...(asked.seasons ? seasons.flatMap(seasonLines) : []),
    ...(asked.prizes ? prizes.flatMap(prizeLines) : []),
    ...remarkLines(remarks, english),
  ];
}

/** Names the flags that would print more, and says so where a flag has nothing to print. */
export function clubHints(club: ClubOutcome | null, asked: ClubLists): string[] {
  const names = ['ratings', 'seasons', 'prizes'] as const;
  if (!club)
    return names.some((name) => asked[name])
      ? ['', 'Ratings, seasons and prizes need a backup or a public export.']
      : [];
  const [more, empty] = [
    names.filter((name) => !asked[name] && club[name].length > 0),
    names.filter((name) => asked[name] && club[name].length === 0),
  ];
  return [
    ...(empty.length > 0 ? ['', `This archive has no ${empty.join(' and no ')}.`] : []),
    ...(more.length > 0 ? ['', `To print what was worked out, add ${more.map((name) => `--${name}`).join(' ')}.`] : []),
  ];
}
