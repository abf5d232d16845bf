import { type DeadEnd, type Pairing, pairRound } from '@scorebook/competition';
import { forEachTrf, type TrfAnswer, type TrfFile, type TrfOptions } from './trf-files';

const REMEDIES: Readonly<Record<DeadEnd['cause'], string>> = {
  'forbidden-pairs': 'It could be paired if forbidden pairs were allowed.',
  colours: 'It could be paired if two players who must have the same colour could meet.',
  bye: 'It could be paired if the bye could go to a player who is barred from it.',
  rematches: 'It could be paired if players could meet again.',
  several: 'Setting aside any one rule would not be enough.',
};

export function runPair(files: readonly string[], options: TrfOptions): Promise<number> {
  return forEachTrf(files, options, (input) => {
    const { file } = input;
    const round = (input.tournament.table.players[0]?.rounds.length ?? 0) + 1;
    const outcome = pairingOf(input, round);
    if ('error' in outcome) return outcome;
    if (options.json) return { lines: [JSON.stringify({ file, round, ...startNumbers(outcome) })] };
    return { lines: [...(files.length > 1 ? [`==> ${file} <==`] : []), ...boardLines(outcome)] };
  });
}

function pairingOf(
  { tournament, statesRounds }: TrfFile,
  round: number,
): Pairing | Extract<TrfAnswer, { error: unknown }> {
  const { initialColour, acceleration, forbidden, comingByes, teams } = tournament;
  const { table } = teams ?? tournament;
  if (teams?.accelerated)
    return { error: { code: 'accelerated-teams', message: 'An accelerated team event cannot be paired.' } };
  if (statesRounds && round > table.plannedRounds) {
    const message = `Round ${table.plannedRounds} is the last one planned. To pair another, raise the count in the 142 or XXR line.`;
    return { error: { code: 'no-round-left', message } };
  }
  const absent = new Set(comingByes.filter((bye) => bye.round === round).map((bye) => bye.player));
  const outcome = pairRound({
    method: 'dutch',
    // With no stated count, no round is one of the last.
    table: statesRounds ? table : { ...table, plannedRounds: round + 2 },
    present: table.players.map((player) => player.id).filter((id) => !absent.has(id)),
    initialColour,
    acceleration,
    forbidden,
  });
  if ('pairing' in outcome) return outcome.pairing;
  const { cause, players } = outcome.deadEnd;
  const message = `Round ${round} has no legal pairing. ${teams ? 'Teams' : 'Players'} concerned: ${players.join(', ')}. ${REMEDIES[cause]}`;
  return { error: { code: 'no-legal-pairing', message } };
}

function startNumbers({ pairs, bye }: Pairing): { pairs: number[][]; bye: number | null } {
  return { pairs: pairs.map((pair) => pair.map(Number)), bye: bye === null ? null : Number(bye) };
}

/** The format of bbpPairings and JaVaFo, which tournament managers read. */
function boardLines({ pairs, bye }: Pairing): string[] {
  const boards = [...pairs.map((pair) => pair.join(' ')), ...(bye === null ? [] : [`${bye} 0`])];
  return [String(boards.length), ...boards];
}
