import type { Actor } from '@scorebook/domain';
import { RuleOnMatch } from '@scorebook/server-audit';
import { ChangeClock } from '@scorebook/server-play';
import type { Club } from '../runtime/club';
import { DemoDriver } from './demo-driver';

/** A rapid game that the arbiter stops and then rules drawn. */
export async function interruptedGame(club: Club, actor: Actor, [white = '', black = '']: string[]): Promise<void> {
  const demo = new DemoDriver(club);
  const clock = { type: 'increment', seconds: 600, increment: 5 } as const;
  const id = await demo.arrange(actor, { kind: 'chess', players: [white, black], clock });
  await demo.playMoves(id, 'd4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O Nf3 h6');
  await club.commands.execute(new ChangeClock({ actor }, id, { type: 'pause', reason: 'A phone’s battery is flat.' }));
  await club.commands.execute(
    new RuleOnMatch({ actor }, id, { type: 'draw', reason: 'No charger was found, and both accept a draw.' }),
  );
}
