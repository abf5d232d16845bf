import { Controller } from '@nestjs/common';
import type { Doubles as DoublesList, DoublesDecision } from '@scorebook/contracts';
import { Context, Route, UnitsOfWork, type CommandContext } from '@scorebook/server-kernel';
import { Doubles } from './doubles';

@Controller()
export class DoublesController {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly doubles: Doubles,
  ) {}

  @Route('GET /doubles')
  list(): Promise<DoublesList> {
    return this.doubles.list();
  }

  @Route('POST /doubles')
  async decide({ items }: DoublesDecision, @Context() context: CommandContext): Promise<void> {
    if (await this.units.earlierOutcome(context)) return;
    for (const item of items) {
      await this.units.run({ actor: context.actor }, item.keep, (unit) => this.doubles.decide(unit, item));
    }
    await this.units.run(context, 'doubles', () => null);
  }
}
