import {
  roundRobinRounds,
  suitsRoundRobin,
  TIEBREAKS,
  toTenths,
  type Scoring,
  type Tiebreak,
} from '@scorebook/competition';
import { LIMITS, ok, type Refused, type Result } from '@scorebook/games-core';
import { chooseGame } from '../game-choice';
import { refuse } from '../refusals';
import type { TournamentDecision } from './decision';
import type { Noted, TournamentEvent } from './events';
import {
  FORMATS,
  isBracket,
  isPaired,
  mostPlayers,
  usualRounds,
  type OpenRules,
  type TournamentRules,
  type TournamentSetup,
} from './rules';
import { settle } from './settle';
import type { TournamentState } from './state';

export interface OpenRulesRequest extends Partial<Omit<OpenRules, 'tiebreaks' | 'forbidden'>> {
  readonly tiebreaks?: readonly string[];
  /** Groups whose players never meet. */
  readonly forbidden?: readonly (readonly string[])[];
}

export interface TournamentRequest
  extends
    OpenRulesRequest,
    Partial<Omit<TournamentRules, keyof OpenRules | 'scoringTenths' | 'roundsSuitField'>>,
    Partial<Omit<TournamentSetup, 'format' | 'rules'>> {
  readonly kind: string;
  readonly format: string;
  readonly players: readonly string[];
  readonly length?: number;
  readonly scoring?: Omit<Scoring, 'pairingBye'> & Partial<Scoring>;
}

type Field = Pick<TournamentSetup, 'format' | 'players'>;

const SWISS_TIEBREAKS: readonly Tiebreak[] = ['BH-C1', 'BH', 'SB', 'DE', 'WIN'];
const ROUND_ROBIN_TIEBREAKS: readonly Tiebreak[] = ['DE', 'WIN', 'SB'];

/** Gives only those that the request names. */
function openRulesFrom(
  field: Field,
  { rounds, tiebreaks, tieRule, forbidden, byeLimit, tables, deadline }: OpenRulesRequest,
): Result<Partial<OpenRules>> {
  if (isPaired(field) && rounds !== undefined && rounds > LIMITS.swissRounds)
    return refuse('too-many-rounds', { most: LIMITS.swissRounds });
  const known = tiebreaks?.flatMap((code) => TIEBREAKS.find((each) => each === code) ?? []);
  const unknown = tiebreaks?.find((code) => !known?.some((each) => each === code));
  if (unknown !== undefined) return refuse('unknown-tiebreak', { code: unknown, codes: TIEBREAKS.join(', ') });
  const unsuited = ['round-robin', 'listed'].includes(field.format) && known?.find((code) => !suitsRoundRobin(code));
  if (unsuited) return refuse('tiebreak-not-for-round-robin', { code: unsuited });
  if (forbidden?.length && !isPaired(field)) return refuse('not-in-this-format');
  const entered = new Set(field.players);
  if (forbidden?.flat().some((player) => !entered.has(player))) return refuse('not-entered');

  const groups = forbidden?.map((players) => ({ players, firstRound: 1, lastRound: LIMITS.swissRounds }));
  const rules = {
    rounds: isPaired(field) ? rounds : undefined,
    tiebreaks: known,
    tieRule,
    forbidden: groups,
    byeLimit,
    tables,
    deadline,
  };
  return ok(Object.fromEntries(Object.entries(rules).filter(([, value]) => value !== undefined)));
}

function rulesFrom(field: Field, request: TournamentRequest, usualLength: number): Result<TournamentRules> {
  const { format, players } = field;
  const open = openRulesFrom(field, request);
  if (!open.ok) return open;
  const { win, draw, loss, pairingBye = win } = request.scoring ?? { win: 1, draw: 0.5, loss: 0 };
  if (win <= draw || draw < loss || pairingBye > win) return refuse('scoring-out-of-order');
  const accelerated = format === 'swiss' && (request.accelerated ?? false);
  if (accelerated && (win !== 2 * draw || loss !== 0)) return refuse('acceleration-needs-scoring');
  const { cycles = 1, consolationLength = usualLength } = request;
  return ok({
    rounds: usualRounds(format, players.length, cycles),
    ...(format === 'swiss' && request.rounds === undefined && { roundsSuitField: true }),
    tiebreaks: isBracket(field) ? [] : isPaired(field) ? SWISS_TIEBREAKS : ROUND_ROBIN_TIEBREAKS,
    tieRule: 'shared',
    forbidden: [],
    byeLimit: 2,
    tables: null,
    deadline: null,
    ...open.value,
    scoringTenths: { win: toTenths(win), draw: toTenths(draw), loss: toTenths(loss), pairingBye: toTenths(pairingBye) },
    checkIn: request.checkIn ?? false,
    thirdPlace: format === 'knockout' && (request.thirdPlace ?? false),
    lastChance: format === 'consolation' && (request.lastChance ?? false),
    consolationLength,
    lastChanceLength: request.lastChanceLength ?? consolationLength,
    drawRule: request.drawRule ?? 'replay',
    cycles,
    league: format === 'round-robin' && (request.league ?? false),
    lives: request.lives ?? 2,
    accelerated,
    lateByes: request.lateByes ?? 0,
    corrections: request.corrections ?? 'immediate',
  });
}

function fieldFault({ format, players }: Field, checkIn = false): Refused | null {
  const most = mostPlayers({ format });
  if (players.length < 2 && !checkIn) return refuse('too-few-players');
  if (players.length > most) return refuse('too-many-players', { most });
  return new Set(players).size < players.length ? refuse('same-player-twice') : null;
}

export function setupFrom(request: TournamentRequest): Result<TournamentSetup> {
  const { kind, variant, players, lengths = [], options = {}, clock = null, draw = 'seeded' } = request;
  const format = FORMATS.find((known) => known === request.format);
  if (!format) return refuse('unknown-format', { format: request.format, formats: FORMATS.join(', ') });
  const fault = fieldFault({ format, players }, request.checkIn);
  if (fault) return fault;

  const usual = chooseGame({ kind, variant, options, length: request.length ?? lengths.at(-1) });
  if (!usual.ok) return usual;
  const { settings } = usual.value;
  const others = [...lengths, request.consolationLength ?? [], request.lastChanceLength ?? []].flat();
  const unplayable = others
    .map((length) => chooseGame({ kind, variant, options, length }))
    .find((chosen) => !chosen.ok);
  if (unplayable) return unplayable;
  const rules = rulesFrom({ format, players }, request, lengths[0] ?? settings.length);
  if (!rules.ok) return rules;
  const { rounds } = rules.value;
  if (lengths.length > rounds) return refuse('too-many-lengths', { given: lengths.length, rounds });

  const ratings = Object.fromEntries(
    players.flatMap((player) => (request.ratings?.[player] === undefined ? [] : [[player, request.ratings[player]]])),
  );
  const byRound = Array.from(
    { length: isBracket({ format }) ? rounds : Math.min(lengths.length + 1, rounds) },
    (_, round) => lengths[round] ?? settings.length,
  );
  return ok({
    kind,
    variant: settings.variant,
    format,
    players,
    ratings,
    draw,
    options,
    clock,
    lengths: byRound,
    rules: rules.value,
  });
}

/** Creates a draft, or replaces the set-up of one. */
export function setUpTournament(state: TournamentState | null, request: TournamentRequest): Result<TournamentEvent[]> {
  if (state && state.status !== 'draft') return refuse('tournament-started');
  const setup = setupFrom(request);
  return setup.ok ? ok([{ type: state ? 'tournament.changed' : 'tournament.created', data: setup.value }]) : setup;
}

export function discardTournament({ status }: TournamentState): Result<TournamentEvent[]> {
  return status === 'draft' ? ok([{ type: 'tournament.discarded', data: {} }]) : refuse('tournament-started');
}

/**
 * What decides places was announced before play, so changing it needs a note, and everyone is told. Asking for more
 * rounds than were played takes back an early finish.
 */
export function changeRules(
  decision: TournamentDecision,
  request: OpenRulesRequest,
  { note }: Noted,
): Result<TournamentEvent[]> {
  const { state } = decision;
  const players = [...state.players, ...state.expected.map(({ player }) => player)];
  const asked = openRulesFrom({ format: state.format, players }, request);
  if (!asked.ok) return asked;
  const changed = Object.entries(asked.value).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(state.rules[name as keyof OpenRules]),
  );
  const resumes = state.closed && (request.rounds ?? 0) > state.published;
  const fixesRounds = state.status === 'draft' && state.rules.roundsSuitField && request.rounds !== undefined;
  if (resumes || fixesRounds) changed.push(['rounds', asked.value.rounds ?? state.rules.rounds]);
  if (changed.length === 0) return ok([]);
  const rules: Partial<OpenRules> = Object.fromEntries(changed);
  if ((rules.rounds ?? Infinity) < state.published) return refuse('rounds-already-played', { played: state.published });
  const decidesPlaces = rules.tiebreaks ?? rules.tieRule ?? rules.rounds;
  if (decidesPlaces !== undefined && note === null && state.status !== 'draft')
    return refuse('rule-change-needs-reason');
  decision.record({ type: 'tournament.rules-changed', data: { rules, note, ...(resumes && { resumes }) } });
  return ok(settle(resumes ? decision.removePlayOff() : decision));
}

/** A Swiss with nearly as many rounds as players can run out of legal pairings. */
export function pairingRisk({ format, players, rules }: TournamentState): 'certain' | 'possible' | null {
  if (format !== 'swiss') return null;
  if (rules.rounds > roundRobinRounds(players.length, 1)) return 'certain';
  return players.length > 4 && rules.rounds > Math.ceil(players.length / 2) ? 'possible' : null;
}
