import type { GameChoice, NewTournament, Rules, TeamRules, Tournament } from '@scorebook/contracts';
import { customsOf } from '@scorebook/ui-formats';
import { isSingleMatch, teamsIn } from '../model';
import { NO_TEAM, plannedFrom, teamRequest, type PlannedTeam } from '../squads/team-fields';

export const KINDS = {
  match: { format: 'round-robin' },
  league: { format: 'round-robin', league: true, cycles: 2 },
  roundRobin: { format: 'round-robin' },
  swiss: { format: 'swiss' },
  knockout: { format: 'knockout' },
} as const;
export type Kind = keyof typeof KINDS;

/** Each repeats down the boards. */
export const PATTERNS = ['WB', 'BW', 'WBBW', 'W', 'B'];

export interface TeamPlan extends Pick<TeamRules, 'boards' | 'colourPreferences'> {
  readonly choice: GameChoice;
  readonly kind: Kind;
  readonly teams: readonly PlannedTeam[];
  readonly pattern: string;
  readonly primaryScore: NonNullable<Rules['primaryScore']>;
  readonly winPoints: number;
  readonly length: number;
  readonly rounds?: number;
  readonly draw: Tournament['draw'];
  /** What an earlier set-up had, and this form does not ask. */
  readonly kept: Partial<NewTournament>;
}

export function newTeamPlan(choice: GameChoice): TeamPlan {
  return {
    ...{ choice, kind: 'match', teams: [NO_TEAM, NO_TEAM], boards: 4, pattern: 'WB', length: choice.length ?? 1 },
    ...{ primaryScore: 'matchPoints', winPoints: 2, colourPreferences: 'A', draw: 'seeded', kept: {} },
  };
}

function coloursOf(pattern: string, boards: number): string {
  return pattern.repeat(boards).slice(0, boards);
}

function kindOf(tournament: Tournament): Kind {
  const { bracket, paired, anyOrder } = tournament.traits;
  if (bracket || paired) return bracket ? 'knockout' : 'swiss';
  return anyOrder ? 'league' : isSingleMatch(tournament) ? 'match' : 'roundRobin';
}

/** For a draft's own form, or for running an event `again`, which leaves out the erased. */
export function teamPlanOf(tournament: Tournament, again: boolean): TeamPlan {
  const { kind, variant, options, clock, rules, lengths, draw, unrated, boards = 0 } = tournament;
  const { teamRules, scoring, tiebreaks, tieRule, drawRule, cycles, thirdPlace, byeLimit, lateByes, deadline } = rules;
  const colours = teamRules?.colours ?? '';
  const teams = teamsIn(tournament).map((entrant): PlannedTeam => {
    const team = plannedFrom(entrant);
    if (!again) return team;
    const captain = entrant.team.captain?.name ? team.captain : undefined;
    return { name: team.name, captain, squad: team.squad.filter(({ name }) => name !== null) };
  });
  const rated = teamsIn(tournament).flatMap(({ team }) =>
    team.squad.flatMap(({ id, rating }) => (rating ? [[id, rating]] : [])),
  );
  return {
    ...{
      choice: { kind, variant, options, clock },
      kind: kindOf(tournament),
      teams,
      boards,
      draw,
      length: lengths[0] ?? 1,
    },
    pattern: PATTERNS.find((each) => coloursOf(each, boards) === colours) ?? colours,
    primaryScore: rules.primaryScore ?? 'matchPoints',
    winPoints: teamRules?.matchPoints.win ?? 2,
    colourPreferences: teamRules?.colourPreferences ?? 'A',
    rounds: tournament.traits.paired && !tournament.roundsSuitField ? rules.rounds : undefined,
    kept: {
      ...{ scoring, tiebreaks, tieRule, drawRule, cycles, thirdPlace, byeLimit, lateByes, unrated, teamRules },
      ...(!again && { deadline, forbidden: rules.forbidden, ratings: Object.fromEntries(rated) }),
    },
  };
}

export function teamEventRequest(name: string, plan: TeamPlan): NewTournament {
  const {
    choice,
    kind,
    teams,
    boards,
    pattern,
    primaryScore,
    winPoints,
    colourPreferences,
    length,
    rounds,
    draw,
    kept,
  } = plan;
  const earlier = kept.teamRules;
  return {
    scoring: customsOf(choice).scoring,
    ...KINDS[kind],
    ...kept,
    ...{ ...choice, name, length, primaryScore, teams: teams.map(teamRequest) },
    draw: kind === 'match' ? 'seeded' : draw,
    rounds: kind === 'swiss' ? rounds : undefined,
    teamRules: {
      ...(earlier?.boards === boards && earlier),
      ...{ boards, colours: coloursOf(pattern, boards), colourPreferences },
      matchPoints: { draw: 1, loss: 0, ...earlier?.matchPoints, win: winPoints },
    },
  };
}
