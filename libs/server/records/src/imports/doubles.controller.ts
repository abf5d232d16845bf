import { Body, Controller } from '@nestjs/common';
import { Doubles as DoublesList, DoublesDecision } from '@scorebook/contracts';
import { Database } from '@scorebook/event-store';
import { Context, Route, UnitsOfWork, type CommandContext } from '@scorebook/server-kernel';
import { Doubles } from './doubles';

@Controller('doubles')
export class DoublesController {
  constructor(
    private readonly units: UnitsOfWork,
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
    if (await this.units.earlierOutcome(context)) return;
    for (const item of items) {
      await this.units.run({ actor: context.actor }, item.keep, (unit) => this.doubles.decide(unit, item));
      await this.database.giveWay();
    }
    await this.units.run(context, 'doubles', () => null);
  }
}
