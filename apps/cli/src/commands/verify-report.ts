import type { Fault, MatchOutcome, Sound, Statement, TournamentOutcome, Verdict } from '@scorebook/verify';

const KINDS = { record: 'record', backup: 'backup', export: 'public export' };
const ORIGINS = {
  online: 'played online',
  transcribed: 'typed in from a score sheet',
  imported: 'read from a file',
  'result-only': 'a result without moves',
};

export function jsonVerdict(file: string, verdict: Verdict): string {
  return JSON.stringify({ file, ...verdict }, (name, value: unknown) => (name === 'hungarian' ? undefined : value));
}

function faultLines(file: string, { code, line, position, stream, type, message }: Fault): string[] {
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

function listed(heading: string, statements: readonly Statement[]): string[] {
  return statements.length === 0 ? [] : ['', heading, ...statements.map(({ message }) => `  - ${message}`)];
}

function soundLines(file: string, verdict: Sound, everyStandings: boolean): string[] {
  const { kind, subject, events, key, fingerprint, tally, match, tournaments, proven, notProven } = verdict;
  const showsStandings = everyStandings || kind === 'record';
  return [
    `${file}: OK, a sound ${KINDS[kind]}${subject ? ` of ${subject}` : ''}`,
    `  Holds        events: ${events}, matches: ${tally.matches}, tournaments: ${tally.tournaments}`,
    `  Fingerprint  ${fingerprint}`,
    `  Signed by    ${key}`,
    ...(match ? matchLines(match) : []),
    ...(showsStandings ? tournaments.flatMap(standingsLines) : []),
    ...listed('Proven', proven),
    ...listed('Not proven', notProven),
    ...(showsStandings || tournaments.length === 0 ? [] : ['', 'Add --standings to print those of every tournament.']),
  ];
}

export function plainVerdict(file: string, verdict: Verdict, everyStandings = false): string[] {
  return verdict.ok ? soundLines(file, verdict, everyStandings) : faultLines(file, verdict.fault);
}
