import { Body, Controller } from '@nestjs/common';
import { Doubles as DoublesList, DoublesDecision } from '@scorebook/contracts';
import { Database } from '@scorebook/event-store';
import { Context, Route } from '../http/route';
import { Changes, type CommandContext } from '../platform/changes';
import { Doubles } from './doubles';

@Controller('doubles')
export class DoublesController {
  constructor(
    private readonly changes: Changes,
    private readonly database: Database,
    private readonly doubles: Doubles,
  ) {}

  @Route('GET', '', { access: 'arbiter', summary: 'Matches that the club seems to hold twice', returns: DoublesList })
  list(): Promise<DoublesList> {
    return this.doubles.list();
  }

  @Route('POST', '', { access: 'arbiter', summary: 'Merge such matches, or say that they are two games' })
  async decide(
    @Context() context: CommandContext,
    @Body({ schema: DoublesDecision }) { items }: DoublesDecision,
  ): Promise<void> {
    if (await this.changes.earlierOutcome(context)) return;
    for (const item of items) {
      await this.changes.run({ actor: context.actor }, item.keep, (change) => this.doubles.decide(change, item));
      await this.database.giveWay();
    }
    await this.changes.run(context, 'doubles', () => null);
  }
}
