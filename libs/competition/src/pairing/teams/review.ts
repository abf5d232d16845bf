import type { TeamTerms } from '../../crosstable';
import type { BoardExplanation, BrokenRule, Float, Pairing, PairingRequest, PlayerExplanation } from '../model';
import { allocateColours } from './colours';
import { teamsOf, type Team } from './field';

function teamFinder(request: PairingRequest, terms: TeamTerms): (id: string) => Team {
  const teams = new Map(teamsOf(request, terms).map((team) => [team.id, team]));
  return (id) => {
    const team = teams.get(id);
    if (!team) throw new Error(`Team ${id} is not in the table.`);
    return team;
  };
}

/** Colours never forbid a pair of teams. */
export function checkTeamPairing(request: PairingRequest, terms: TeamTerms, { pairs, bye }: Pairing): BrokenRule[] {
  const teamOf = teamFinder(request, terms);
  const broken = pairs.flatMap((players): BrokenRule[] => [
    ...(teamOf(players[0]).met.has(players[1]) ? [{ rule: 'rematch', players } as const] : []),
    ...(teamOf(players[0]).keptFrom.has(players[1]) ? [{ rule: 'forbidden-pair', players } as const] : []),
  ]);
  return bye !== null && teamOf(bye).barredFromBye ? [...broken, { rule: 'second-bye', players: [bye] }] : broken;
}

function describe({ id, score, colours, wants, floated }: Team, opponent?: Team): PlayerExplanation {
  const float: Float = !opponent || opponent.score === score ? null : opponent.score > score ? 'up' : 'down';
  return {
    player: id,
    points: score / 10,
    virtualPoints: 0,
    losses: 0,
    colours,
    wants,
    floats: [float, floated, null],
  };
}

export function explainTeamPairing(request: PairingRequest, terms: TeamTerms, pairing: Pairing): BoardExplanation[] {
  const teamOf = teamFinder(request, terms);
  const matches = pairing.pairs.map(([first, second]): BoardExplanation => {
    const [white, black] = [teamOf(first), teamOf(second)];
    const due = allocateColours(white, black, request.initialColour);
    return {
      players: [describe(white, black), describe(black, white)],
      colourRule: due.white === white ? due.rule : 'manual',
    };
  });
  return pairing.bye === null ? matches : [...matches, { players: [describe(teamOf(pairing.bye))], colourRule: null }];
}
