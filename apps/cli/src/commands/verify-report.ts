import type { Message, Worded, Wording } from '@scorebook/messages';
import type { Fault, MatchOutcome, Sound, TournamentOutcome, Verdict } from '@scorebook/verify';
import { remarkLines } from './verify-pairings-report';
import { clubHints, clubLines, type ClubLists } from './verify-club-report';

export interface Lists extends ClubLists {
  readonly standings?: boolean;
}

const KINDS = { record: 'record', backup: 'backup', export: 'public export' };
const ORIGINS = {
  online: 'played online',
  transcribed: 'typed in from a score sheet',
  imported: 'read from a file',
  'result-only': 'a result without moves',
};

export function jsonVerdict(file: string, verdict: Verdict, english: Wording): string {
  const shown = (said: Message): object => ({ ...english.word(said), params: undefined });
  const sentences = verdict.ok
    ? {
        proven: verdict.proven.map(shown),
        notProven: verdict.notProven.map(shown),
        pairings: verdict.pairings.map(shown),
      }
    : { fault: shown(verdict.fault) };
  const club = verdict.ok && verdict.club && { club: { ...verdict.club, remarks: verdict.club.remarks.map(shown) } };
  return JSON.stringify({ file, ...verdict, ...sentences, ...club });
}

function faultLines(file: string, { code, line, position, stream, type, message }: Worded<Fault>): string[] {
  const event = position === null ? '' : `, event ${position} of the log (${type} in ${stream})`;
  const verdict = code === 'receipt-unrelated' ? 'UNDECIDED' : 'FAILED';
  return [`${file}: ${verdict}${line === null ? '' : ` at line ${line}`}${event}`, `  ${message}`];
}

function matchLines({ kind, origin, players, score, result }: MatchOutcome): string[] {
  const names = new Map(players.map(({ id, label }) => [id, label ?? id]));
  const winner = result?.winner ? `${names.get(result.winner)} won` : 'No winner';
  return [
    '',
    `${[...names.values()].join(' against ')}: ${kind}, ${ORIGINS[origin]}`,
    `  ${result ? `${winner} (${result.reason})` : 'Not finished'}${score ? `, score ${score.join('-')}` : ''}`,
  ];
}

function standingsLines({ id, label, status, standings }: TournamentOutcome): string[] {
  const width = standings.reduce((widest, row) => Math.max(widest, (row.label ?? row.player).length), 0);
  const rows = standings.map(({ rank, player, label: name, points, tiebreaks }) => {
    const values = Object.entries(tiebreaks).map(([code, value]) => `  ${code} ${value ?? '-'}`);
    return `${String(rank).padStart(4)}  ${(name ?? player).padEnd(width)}  ${String(points).padStart(5)}${values.join('')}`;
  });
  return ['', `Standings of ${label ?? id} (${status})`, ...rows];
}

function listed(heading: string, statements: readonly Message[], english: Wording): string[] {
  return statements.length === 0 ? [] : ['', heading, ...statements.map((each) => `  - ${english.format(each)}`)];
}

function soundLines(file: string, verdict: Sound, english: Wording, asked: Lists): string[] {
  const { kind, subject, events, key, fingerprint, tally, match, tournaments, proven, notProven } = verdict;
  const showsStandings = asked.standings || kind === 'record';
  return [
    `${file}: OK, a sound ${KINDS[kind]}${subject ? ` of ${subject}` : ''}`,
    `  Holds        events: ${events}, matches: ${tally.matches}, tournaments: ${tally.tournaments}`,
    `  Fingerprint  ${fingerprint}`,
    `  Signed by    ${key}`,
    ...(match ? matchLines(match) : []),
    ...(showsStandings ? tournaments.flatMap(standingsLines) : []),
    ...remarkLines(verdict.pairings, english),
    ...(verdict.club ? clubLines(verdict.club, english, asked) : []),
    ...listed('Proven', proven, english),
    ...listed('Not proven', notProven, english),
    ...(showsStandings || tournaments.length === 0 ? [] : ['', 'Add --standings to print those of every tournament.']),
    ...clubHints(verdict.club, asked),
  ];
}

export function plainVerdict(file: string, verdict: Verdict, english: Wording, asked: Lists = {}): string[] {
  return verdict.ok ? soundLines(file, verdict, english, asked) : faultLines(file, english.word(verdict.fault));
}
