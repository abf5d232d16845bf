import { isLoss, pointsFor, type Entrant, type TrfTournament } from '@scorebook/competition';
import { formatRulesFor, trfFormats, type AnyFormat, type FormatRules } from '@scorebook/formats';
import { LIMITS } from '@scorebook/games-core';
import type { TrfNotes } from './notes';
import { bergerTableOf, cyclesOf, isRoundRobin, playersIn, roundsHeld } from './schedule';
import type { TrfSource } from './source';
import { ofEntrants } from './team-ids';

/** Something that a file leaves open. */
export interface TrfQuestion {
  /** The same each time that the file is read. */
  readonly id: string;
  /** `rounds`, `primary`, `player-missing`, `player-place`, or the name of one of the format's own rules. */
  readonly code: string;
  readonly params: Readonly<Record<string, string | number>>;
  readonly choices: readonly string[];
  /** What holds without an answer. It claims no more than the file shows. */
  readonly otherwise: string;
}

export type TrfAnswers = ReadonlyMap<string, string>;

type Ask = (question: TrfQuestion) => string;

interface Chosen {
  readonly format: AnyFormat;
  readonly rules: Partial<FormatRules>;
}

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** The system's usual format, unless a remark in the file names another and the rule that this needs is given. */
function askFormat({ table, remarks }: TrfTournament, ask: Ask): Chosen {
  const formats = trfFormats(isRoundRobin(table) ? 'round-robin' : 'swiss');
  const usual = formats.find(({ trf }) => !trf?.remark);
  if (!usual) throw new Error(`No format reads a TRF file of system ${table.system}`);
  const marked = formats.find(({ trf }) => trf?.remark && remarks?.includes(trf.remark));
  const open = marked?.trf?.openRule;
  if (!marked || !open) return { format: marked ?? usual, rules: {} };
  const choices = [...open.choices(table).map(String), usual.id];
  const answer = ask({ id: open.name, code: open.name, params: {}, choices, otherwise: usual.id });
  return answer === usual.id
    ? { format: usual, rules: {} }
    : { format: marked, rules: { [open.name]: Number(answer) } };
}

function askRounds({ table }: TrfTournament, ask: Ask): number {
  const held = roundsHeld(table);
  const least = Math.max(held, 1);
  const choices = range(least, LIMITS.swissRounds).map(String);
  return Number(ask({ id: 'rounds', code: 'rounds', params: { held }, choices, otherwise: String(least) }));
}

function askPrimary(ask: Ask): 'matchPoints' | 'gamePoints' {
  const choices = ['matchPoints', 'gamePoints'];
  const answer = ask({ id: 'primary', code: 'primary', params: {}, choices, otherwise: 'matchPoints' });
  return answer === 'gamePoints' ? answer : 'matchPoints';
}

/** The last round in which a player came to the board, or had a bye that shows them to be taking part. */
function lastSeen({ rounds }: Entrant): number {
  return (
    rounds.findLastIndex(
      (entry) => entry && (entry.type === 'bye' ? entry.bye !== 'zero' : entry.type === 'game' || !isLoss(entry)),
    ) + 1
  );
}

/** Whether the file's places put a player out of the order of points, as a disqualification or annulled games do. */
function placeDoubter({ table, players }: TrfTournament): (player: Entrant) => boolean {
  const places = new Map(players.map(({ id, rank }) => [id, rank]));
  const total = ({ rounds }: Entrant): number =>
    rounds.reduce((sum, entry) => sum + pointsFor(entry, table.scoring), 0);
  const rows = table.players.map((player) => ({ id: player.id, place: places.get(player.id), points: total(player) }));
  const placed = rows.flatMap(({ place, points }) => (place ? { place, points } : []));
  // Some programs fill the column with the start numbers.
  const meaningful = rows.some(({ id, place }) => place && String(place) !== id) || placed.length < rows.length;
  return (player) => {
    const [place, points] = [places.get(player.id), total(player)];
    if (!meaningful || placed.length === 0) return false;
    if (!place) return table.system === 'round-robin';
    const passed = placed.filter((other) => other.points < points);
    // Without the annulled games, the points that the places go by are not those of the file.
    return placed.length === rows.length && passed.length > 0 && passed.every((other) => other.place < place);
  };
}

/** Each player's status, asked for those of whom the file leaves it open. */
function askStatuses(trf: TrfTournament, { format, rules }: Chosen, ask: Ask): Map<Entrant, string> {
  const { table } = trf;
  const held = roundsHeld(table);
  const roundRobin = isRoundRobin(table);
  const berger = roundRobin ? bergerTableOf(trf, cyclesOf(trf), String) : null;
  const planned = Math.max(table.plannedRounds, berger?.at(-1)?.round ?? 0);
  const names = new Map(trf.players.map(({ id, name }) => [id, name]));
  const coming = new Map(trf.comingByes.map(({ player, round, bye }) => [`${player} ${round}`, bye]));
  const isOutOfPlace = placeDoubter(trf);
  const eliminated = format.eliminated?.(table, formatRulesFor(format, rules, 1));

  const statusOf = (player: Entrant): string => {
    const { id, rounds } = player;
    const seen = lastSeen(player);
    const ahead = range(held + 1, planned).map((round) => coming.get(`${id} ${round}`));
    if (eliminated?.has(id)) return 'active';
    const missedGame = roundRobin
      ? rounds.slice(seen).some(isLoss) ||
        (berger ?? []).some((game) => game.round > seen && game.round <= held && playersIn(game).includes(id))
      : seen < held;
    const missesAll = ahead.length > 0 && ahead.every((bye) => bye === 'zero');
    const expected = ahead.some((bye) => bye === 'half' || bye === 'full');
    const missing = !expected && (missedGame || ahead[0] === 'zero');
    // Once all is played, it matters only where it would change the table.
    const mayBeAnnulled = roundRobin && missing && isAnnullable(trf, player);
    // Where the rules put players out, places do not go by points.
    const misplaced = !eliminated && isOutOfPlace(player);
    if (!(missing && ahead.length > 0) && !mayBeAnnulled && !misplaced) return 'active';

    // A no-show is not paired until seen again, and a Z in every round left needs no status to be obeyed.
    const otherwise = roundRobin
      ? missesAll
        ? 'withdrawn'
        : 'active'
      : missing && ahead.length > 0 && !missesAll
        ? 'absent'
        : 'active';
    return ask({
      id: `p${id}`,
      code: missing ? 'player-missing' : 'player-place',
      params: { name: names.get(id) || id, round: missedGame ? seen + 1 : held + 1 },
      choices: ['active', ...(roundRobin || ahead.length === 0 ? [] : ['absent']), 'withdrawn', 'disqualified'],
      otherwise,
    });
  };
  return new Map(table.players.map((player) => [player, statusOf(player)]));
}

function isAnnullable(trf: TrfTournament, { rounds }: Entrant): boolean {
  const played = rounds.filter((entry) => entry?.type === 'game' && entry.outcome !== null).length;
  return 2 * played < (trf.table.players.length - 1) * cyclesOf(trf);
}

/** For a file without notes: what to import given these answers, and the questions that they leave open. */
export function questionTrf(
  whole: TrfTournament,
  statesRounds: boolean,
  answers: TrfAnswers,
): TrfSource & { readonly open: readonly TrfQuestion[] } {
  const open: TrfQuestion[] = [];
  const ask: Ask = (question) => {
    const answer = question.choices.find((choice) => choice === answers.get(question.id));
    if (answer === undefined) open.push(question);
    return answer ?? question.otherwise;
  };
  const file = ofEntrants(whole);
  const roundRobin = isRoundRobin(file.table);
  const chosen = askFormat(file, ask);
  const primary = whole.teams?.statesPrimary === false && { primaryScore: askPrimary(ask) };
  const plannedRounds = statesRounds || roundRobin ? file.table.plannedRounds : askRounds(file, ask);
  const trf = { ...file, table: { ...file.table, plannedRounds } };
  const statuses = [...askStatuses(trf, chosen, ask)];
  const numbers = (keep: (player: Entrant, status: string) => boolean): number[] =>
    statuses.filter(([player, status]) => keep(player, status)).map(([{ id }]) => Number(id));
  const having = (wanted: string): number[] => numbers((_, status) => status === wanted);
  const round = roundsHeld(trf.table);
  const gone = new Set([...having('withdrawn'), ...having('disqualified')]);

  const notes: TrfNotes = {
    round,
    rules: { kind: 'chess', format: chosen.format.id, ...chosen.rules, ...primary },
    absent: having('absent'),
    withdrawn: having('withdrawn'),
    disqualified: having('disqualified'),
    annulled: numbers((player, status) => roundRobin && status !== 'active' && isAnnullable(trf, player)),
    excused: trf.comingByes.flatMap(({ player, round, bye }) =>
      bye === 'zero' && !gone.has(Number(player)) ? [[round, Number(player)] as const] : [],
    ),
    // A game that a later round of a Swiss was paired around can only have been adjourned.
    adjourned: trf.table.players.flatMap(({ id, rounds }) =>
      rounds.flatMap((entry, index) =>
        !roundRobin && index + 1 < round && entry?.type === 'game' && !entry.outcome
          ? [[index + 1, Number(id)] as const]
          : [],
      ),
    ),
    ...{ credited: [], scores: [], counted: [], playOffEntrants: [], playOff: [], lot: [] },
  };
  const { teams } = whole;
  return { trf: teams ? { ...whole, teams: { ...teams, table: trf.table } } : trf, notes, open };
}
