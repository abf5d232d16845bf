import { toTenths, type Scoring, type Tiebreak } from '@scorebook/competition';
import { setupFrom, type Squad, type TournamentRequest, type TournamentSetup } from '@scorebook/domain';
import { findFormat } from '@scorebook/formats';
import type { TeamRules } from '@scorebook/formats-core';
import { LIMITS, ok, type Refused, type Result } from '@scorebook/games-core';
import { refuse } from './refusals';
import { squadFault } from './squads';

const USUAL_BOARDS = 4;

export interface TeamRulesRequest extends Partial<
  Pick<TeamRules, 'colours' | 'colourPreferences' | 'coloursBySecondary'>
> {
  readonly boards?: number;
  readonly matchPoints?: Omit<Scoring, 'pairingBye'> & Partial<Scoring>;
  readonly byeGamePoints?: number;
}

export interface TeamRequest extends TournamentRequest {
  readonly squads: Readonly<Record<string, Squad>>;
  readonly teamRules?: TeamRulesRequest;
}

function usualTiebreaks(paired: boolean): Tiebreak[] {
  return paired ? ['MPvGP', 'EMGSB-C1', 'BH-C1', 'EDE'] : ['MPvGP', 'EDE', 'EMGSB', 'BC'];
}

/** The rules that go by one person at one table. */
function unsuitedRule({
  checkIn,
  partners,
  accelerated,
  reEntries,
  drawRule,
  corrections,
}: TeamRequest): Refused | null {
  const asked = {
    checkIn,
    partners,
    accelerated,
    reEntries,
    drawRule: drawRule === 'replay',
    corrections: corrections === 'fide',
  };
  const [rule] = Object.entries(asked).find(([, value]) => value) ?? [];
  return rule === undefined ? null : refuse('rule-not-for-teams', { rule });
}

/** Unless the event says otherwise, a pairing bye is a draw on every board. */
function teamRulesFrom(asked: TeamRulesRequest, { draw: drawTenths }: Scoring, paired: boolean): Result<TeamRules> {
  const { boards = asked.colours?.length ?? USUAL_BOARDS, colourPreferences = 'A', coloursBySecondary = true } = asked;
  const { colours = 'WB'.repeat(boards).slice(0, boards), byeGamePoints } = asked;
  const {
    win,
    draw,
    loss,
    pairingBye = draw,
  }: NonNullable<TeamRulesRequest['matchPoints']> = asked.matchPoints ?? { win: 2, draw: 1, loss: 0 };
  if (colours.length !== boards) return refuse('colours-not-for-boards', { boards, colours: colours.length });
  if (paired && !colours.startsWith('W')) return refuse('swiss-starts-with-white');
  if (win <= draw || draw < loss || pairingBye > win) return refuse('match-points-out-of-order');
  return ok({
    colours,
    colourPreferences,
    coloursBySecondary,
    matchTenths: { win: toTenths(win), draw: toTenths(draw), loss: toTenths(loss), pairingBye: toTenths(pairingBye) },
    byeTenths: byeGamePoints === undefined ? boards * drawTenths : toTenths(byeGamePoints),
  });
}

/** The set-up of an event whose `players` are teams. */
export function teamSetup(request: TeamRequest): Result<TournamentSetup> {
  const { squads, players, ratings = {}, primaryScore = 'matchPoints', drawRule = 'board-count' } = request;
  if (findFormat(request.format) && !findFormat(request.format)?.takesTeams) return refuse('format-not-for-teams');
  if (players.length > LIMITS.teams) return refuse('too-many-teams', { most: LIMITS.teams });
  const fault = unsuitedRule(request) ?? Object.values(squads).map(squadFault).find(Boolean);
  if (fault) return fault;
  const setup = setupFrom({ ...request, primaryScore, drawRule });
  if (!setup.ok) return setup;

  const { rules, format } = setup.value;
  const { paired = false, bracket = false } = findFormat(format)?.traits(rules) ?? {};
  const teams = teamRulesFrom(request.teamRules ?? {}, rules.scoringTenths, paired);
  if (!teams.ok) return teams;
  const named = new Set([...players, ...Object.values(squads).flatMap((squad) => squad.players)]);
  return ok({
    ...setup.value,
    squads,
    ratings: Object.fromEntries(Object.entries(ratings).filter(([id]) => named.has(id))),
    rules: {
      ...rules,
      teams: teams.value,
      ...(!request.tiebreaks && !bracket && { tiebreaks: usualTiebreaks(paired) }),
    },
  });
}
