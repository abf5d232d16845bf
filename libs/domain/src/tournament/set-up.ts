import { suitsRoundRobin, tiebreaksFor, toTenths, type Scoring } from '@scorebook/competition';
import { FORMAT_RULES, formatRulesFor, OFFERED_FORMATS, type AnyFormat, type FormatRules } from '@scorebook/formats';
import type { CommonRules, OpenRules, Traits } from '@scorebook/formats-core';
import { LIMITS, ok, type Refused, type Result } from '@scorebook/games-core';
import { chooseGame } from '../game-choice';
import { refuse } from '../refusals';
import type { TournamentDecision } from './decision';
import type { Noted, TournamentEvent } from './events';
import type { TournamentRules, TournamentSetup } from './rules';
import { settle } from './settle';
import { currentStage, formatOf, stageFormats, traitsOf } from './stages';
import type { TournamentState } from './state';

export interface OpenRulesRequest extends Partial<Omit<OpenRules, 'tiebreaks' | 'forbidden'>> {
  readonly tiebreaks?: readonly string[];
  /** Groups whose players never meet. */
  readonly forbidden?: readonly (readonly string[])[];
}

export interface TournamentRequest
  extends
    OpenRulesRequest,
    Partial<FormatRules>,
    Partial<Omit<CommonRules, keyof OpenRules | 'scoringTenths' | 'roundsSuitField' | 'teams'>>,
    Partial<Omit<TournamentSetup, 'format' | 'rules'>> {
  readonly kind: string;
  readonly format: string;
  readonly players: readonly string[];
  readonly length?: number;
  readonly scoring?: Omit<Scoring, 'pairingBye'> & Partial<Scoring>;
}

interface Field {
  readonly traits: Traits;
  readonly players: readonly string[];
  readonly teams: boolean;
}

/** Gives only those that the request names. */
function openRulesFrom(
  { traits, players: listed, teams }: Field,
  { rounds, tiebreaks, tieRule, forbidden, byeLimit, tables, deadline, primaryScore }: OpenRulesRequest,
): Result<Partial<OpenRules>> {
  if (traits.paired && rounds !== undefined && rounds > LIMITS.swissRounds)
    return refuse('too-many-rounds', { most: LIMITS.swissRounds });
  if (primaryScore && !teams) return refuse('not-for-players');
  if (teams && (tables || tieRule === 'play-off')) return refuse('not-in-this-format');
  const known = tiebreaks?.flatMap((code) => tiebreaksFor(teams).find((each) => each === code) ?? []);
  const unknown = tiebreaks?.find((code) => !known?.some((each) => each === code));
  if (unknown !== undefined)
    return refuse('unknown-tiebreak', { code: unknown, codes: tiebreaksFor(teams).join(', ') });
  const unsuited = traits.allPlayAll && known?.find((code) => !suitsRoundRobin(code));
  if (unsuited) return refuse('tiebreak-not-for-round-robin', { code: unsuited });
  if (tieRule && !traits.tieRules.includes(tieRule)) return refuse('tie-rule-not-for-format');
  if (forbidden?.length && !traits.paired) return refuse('not-in-this-format');
  const entered = new Set(listed);
  if (forbidden?.flat().some((player) => !entered.has(player))) return refuse('not-entered');

  const groups = forbidden?.map((players) => ({ players, firstRound: 1, lastRound: LIMITS.swissRounds }));
  const rules = {
    rounds: traits.paired ? rounds : undefined,
    tiebreaks: known,
    tieRule,
    forbidden: groups,
    byeLimit,
    tables,
    deadline,
    primaryScore,
  };
  return ok(Object.fromEntries(Object.entries(rules).filter(([, value]) => value !== undefined)));
}

function rulesFrom(format: AnyFormat, request: TournamentRequest, own: FormatRules): Result<TournamentRules> {
  const [{ players, kind, checkIn = false }, traits] = [request, format.traits(own)];
  const open = openRulesFrom({ traits, players, teams: request.squads !== undefined }, request);
  if (!open.ok) return open;
  if (request.drawRule === 'board-count' && !request.squads) return refuse('not-for-players');
  const {
    win,
    draw,
    loss,
    pairingBye = win,
  }: NonNullable<TournamentRequest['scoring']> = request.scoring ??
    format.usualScoring ?? { win: 1, draw: 0.5, loss: 0 };
  if (win <= draw || draw < loss || pairingBye > win) return refuse('scoring-out-of-order');
  const rules: TournamentRules = {
    rounds: format.usualRounds(players.length, own),
    ...(traits.paired && !traits.openEnded && request.rounds === undefined && { roundsSuitField: true }),
    tiebreaks: format.usualTiebreaks(kind),
    tieRule: traits.tieRules[0],
    forbidden: [],
    byeLimit: 2,
    tables: null,
    deadline: null,
    ...open.value,
    scoringTenths: { win: toTenths(win), draw: toTenths(draw), loss: toTenths(loss), pairingBye: toTenths(pairingBye) },
    checkIn,
    drawRule: request.drawRule ?? 'replay',
    corrections: request.corrections ?? 'immediate',
    ...own,
  };
  // With check-in, the field is known only at the draw.
  return (
    format.checkRules?.(rules, { kind, clock: request.clock ?? null }) ??
    (checkIn ? null : format.checkField?.(players.length, own)) ??
    ok(rules)
  );
}

function fieldFault(
  { mostEntrants: most, fewestEntrants = 2 }: AnyFormat,
  { players, checkIn }: TournamentRequest,
): Refused | null {
  if (players.length < fewestEntrants && !checkIn) return refuse('too-few-players');
  if (players.length > most) return refuse('too-many-players', { most });
  return new Set(players).size < players.length ? refuse('same-player-twice') : null;
}

function pairsFault(traits: Traits, { players, partners }: TournamentRequest): Refused | null {
  if (!partners) return null;
  if (traits.continuous) return refuse('doubles-not-for-format');
  if (players.length < 2) return refuse('too-few-players');
  if (!players.every((player) => Object.hasOwn(partners, player))) return refuse('needs-partner');
  if (Object.keys(partners).length > players.length) return refuse('partner-without-player');
  return new Set([...players, ...Object.values(partners)]).size < 2 * players.length ? refuse('one-pair-each') : null;
}

/** The match lengths among the format's own rules. */
function ownLengths({ rules }: AnyFormat, own: FormatRules): number[] {
  return Object.entries(own).flatMap(([name, value]) => (rules[name]?.type === 'length' ? Number(value) : []));
}

/** For any format, also one that cannot be set up by hand. */
export function setupAs(format: AnyFormat, asked: Omit<TournamentRequest, 'format'>): Result<TournamentSetup> {
  const request = {
    ...asked,
    format: format.id,
    clock: asked.clock === undefined ? format.usualClock?.(asked.kind) : asked.clock,
  };
  const { kind, variant, players, lengths = [], options = {}, clock = null, draw = 'seeded' } = request;
  const fault = fieldFault(format, request);
  if (fault) return fault;

  const usual = chooseGame({ kind, variant, options, length: request.length ?? lengths.at(-1) });
  if (!usual.ok) return usual;
  const { settings } = usual.value;
  const own = formatRulesFor(format, request, lengths[0] ?? settings.length);
  const unplayable = [...lengths, ...ownLengths(format, own)]
    .map((length) => chooseGame({ kind, variant, options, length }))
    .find((chosen) => !chosen.ok);
  if (unplayable) return unplayable;
  const unpaired = pairsFault(format.traits(own), request);
  if (unpaired) return unpaired;
  const rules = rulesFrom(format, request, own);
  if (!rules.ok) return rules;
  const { rounds } = rules.value;
  if (lengths.length > rounds) return refuse('too-many-lengths', { given: lengths.length, rounds });

  const ratings = Object.fromEntries(
    players.flatMap((player) => (request.ratings?.[player] === undefined ? [] : [[player, request.ratings[player]]])),
  );
  const endsInBracket = stageFormats(format).at(-1)?.traits(own).bracket;
  const byRound = Array.from(
    { length: endsInBracket ? rounds : Math.min(lengths.length + 1, rounds || 1) },
    (_, round) => lengths[round] ?? settings.length,
  );
  return ok({
    kind,
    variant: settings.variant,
    format: format.id,
    players,
    ...(request.partners && { partners: request.partners }),
    ...(request.unrated && { unrated: true }),
    ratings,
    draw,
    options,
    clock,
    lengths: byRound,
    rules: rules.value,
  });
}

export function setupFrom(request: TournamentRequest): Result<TournamentSetup> {
  const format = OFFERED_FORMATS.find(({ id }) => id === request.format);
  if (format) return setupAs(format, request);
  return refuse('unknown-format', { format: request.format, formats: OFFERED_FORMATS.map(({ id }) => id).join(', ') });
}

/** Creates a draft, or replaces the set-up of one. */
export function setUpTournament(
  state: TournamentState | null,
  request: TournamentRequest,
  setup = setupFrom(request),
): Result<TournamentEvent[]> {
  if (state && state.status !== 'draft') return refuse('tournament-started');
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
  request: OpenRulesRequest & Partial<FormatRules>,
  { note }: Noted,
): Result<TournamentEvent[]> {
  const { state } = decision;
  const players = [...state.players, ...state.expected.map(({ player }) => player)];
  const asked = openRulesFrom({ traits: traitsOf(state, 0), players, teams: state.squads !== undefined }, request);
  if (!asked.ok) return asked;
  const format = formatOf(state, 0);
  const own = Object.entries(request).filter(([name, value]) => name in FORMAT_RULES && value !== undefined);
  if (own.some(([name]) => !format.rules[name]?.open)) return refuse('not-in-this-format');
  const changed = [...Object.entries(asked.value), ...own].filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(state.rules[name as keyof OpenRules]),
  );
  const resumes = state.closed && (request.rounds ?? 0) > state.published;
  const fixesRounds = state.status === 'draft' && state.rules.roundsSuitField && request.rounds !== undefined;
  if (resumes || fixesRounds) changed.push(['rounds', asked.value.rounds ?? state.rules.rounds]);
  if (changed.length === 0) return ok([]);
  const rules: Partial<OpenRules & FormatRules> = Object.fromEntries(changed);
  const ownChanged = changed.find(([name]) => name in format.rules);
  const fault =
    ownChanged &&
    (format.checkRules?.({ ...state.rules, ...rules }, state) ??
      format.checkField?.(state.players.length, { ...state.rules, ...rules }));
  if (fault) return fault;
  if ((rules.rounds ?? Infinity) < state.published) return refuse('rounds-already-played', { played: state.published });
  if ((rules.tiebreaks ?? rules.tieRule) && currentStage(state) > 0) return refuse('stage-closed');
  const decidesPlaces = rules.tiebreaks ?? rules.tieRule ?? rules.primaryScore ?? rules.rounds ?? ownChanged;
  if (decidesPlaces !== undefined && note === null && state.status !== 'draft')
    return refuse('rule-change-needs-reason');
  decision.record({ type: 'tournament.rules-changed', data: { rules, note, ...(resumes && { resumes }) } });
  return ok(settle(resumes ? decision.removePlayOff() : decision));
}

/** Whether the legal pairings may run out before the last round. */
export function pairingRisk(state: TournamentState): 'certain' | 'possible' | null {
  return formatOf(state).pairingRisk?.(state.players.length, state.rules.rounds) ?? null;
}
