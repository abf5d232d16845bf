import { SYSTEM, type Actor } from '@scorebook/domain';
import { GetReview, RequestReview } from '@scorebook/server-analysis';
import type { Club } from '../runtime/club';
import { DemoDriver } from './demo-driver';

const OLD_TRAP = 'e4 e5 Nf3 Nc6 Bc4 Nd4 Nxe5 Qg5 Nxf7 Qxg2 Rf1 Qxe4+ Be2 Nf3#';

/** Asks for reviews of a short game of chess and of the given match, where there is an engine. It waits for neither. */
export async function askForReviews(club: Club, actor: Actor, players: [string, string], other: string): Promise<void> {
  const demo = new DemoDriver(club);
  const chess = await demo.arrange(actor, { kind: 'chess', players });
  await demo.playMoves(chess, OLD_TRAP);
  for (const id of [chess, other]) {
    const { status } = await club.queries.execute(new GetReview(SYSTEM, id));
    // Not as a member, whose unfinished matches could stand in the way.
    if (status === 'not-requested') await club.commands.execute(new RequestReview({ actor: SYSTEM }, id));
  }
}
