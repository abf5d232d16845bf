import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Payment, PoolList } from '@scorebook/contracts';
import { personsIn, personsOf } from '@scorebook/domain';
import { NO_PRIZES, poolLabelKey, prizeList } from '@scorebook/prizes';
import { accepted, Texts, UnitsOfWork } from '@scorebook/server-kernel';
import { TournamentCommand } from '../writer/tournament-command';
import { TournamentWriter } from '../writer/tournament-writer';
import { listPools, numberPools, setPayment } from './pools';
import { refusePrizes } from './refusals';

export class ListPools extends TournamentCommand<PoolList> {}

@CommandHandler(ListPools)
export class ListPoolsHandler implements ICommandHandler<ListPools> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute({ context, id, request: { items, revision, reason } }: ListPools): Promise<void> {
    return this.units.run(context, id, async (unit) => {
      const state = await this.tournaments.load(unit, id);
      const list = (await unit.load(prizeList, id)) ?? NO_PRIZES;
      if ((revision ?? list.poolsRevision) !== list.poolsRevision) accepted(refusePrizes('pools-changed'));
      const asked = items.map(({ number, stake, shares = [100] }) => ({
        number,
        stakeCents: Math.round(100 * stake),
        shares,
      }));
      const pools = accepted(numberPools(list, asked));
      const note = this.texts.note(unit, reason, personsIn(state));
      unit.record(prizeList, id, accepted(listPools(state, list, pools, { note })));
      for (const { number } of list.pools) this.texts.remove(unit, poolLabelKey(id, number));
      for (const [index, { number }] of pools.entries())
        this.texts.put(unit, poolLabelKey(id, number), items[index]?.label);
    });
  }
}

export class SetPayment extends TournamentCommand<Payment & { pool: number; entrant: string }> {}

@CommandHandler(SetPayment)
export class SetPaymentHandler implements ICommandHandler<SetPayment> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute({ context, id, request: { reason, ...payment } }: SetPayment): Promise<void> {
    return this.units.run(context, id, async (unit) => {
      const state = await this.tournaments.load(unit, id);
      const list = (await unit.load(prizeList, id)) ?? NO_PRIZES;
      const note = this.texts.note(unit, reason, personsOf(state, payment.entrant));
      const events = accepted(setPayment(state, list, { ...payment, note }));
      if (events.length > 0) unit.record(prizeList, id, events);
    });
  }
}
