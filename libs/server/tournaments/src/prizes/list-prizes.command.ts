import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { PrizeList } from '@scorebook/contracts';
import { personsIn } from '@scorebook/domain';
import { RefusalError } from '@scorebook/games-core';
import { Texts, UnitsOfWork, type CommandContext } from '@scorebook/server-kernel';
import { TournamentWriter } from '../writer/tournament-writer';
import { NO_PRIZES, prizeList, wordingKey, type PrizeWording } from './prize-list';
import { refusePrizes } from './refusals';

export class ListPrizes extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
    readonly list: PrizeList,
  ) {
    super();
  }
}

@CommandHandler(ListPrizes)
export class ListPrizesHandler implements ICommandHandler<ListPrizes> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute({ context, id, list: { items, revision } }: ListPrizes): Promise<void> {
    return this.units.run(context, id, async (unit) => {
      const state = await this.tournaments.load(unit, id);
      const before = (await unit.load(prizeList, id)) ?? NO_PRIZES;
      if (revision !== undefined && revision !== before.revision)
        throw new RefusalError(refusePrizes('prizes-changed').refusal);

      before.rules.forEach((_, index) => this.texts.remove(unit, wordingKey(id, index)));
      items.forEach(({ label, value = null, rule }, index) => {
        // The label of a special prize may well name its winner.
        const named = rule.type === 'special' && rule.player !== null ? [rule.player] : [];
        if (named.some((player) => !state.players.includes(player)))
          throw new RefusalError(refusePrizes('prize-for-outsider', { number: index + 1 }).refusal);
        this.texts.put(unit, wordingKey(id, index), { label, value } satisfies PrizeWording, personsIn(state, named));
      });
      unit.record(prizeList, id, [{ type: 'prizes.listed', data: { rules: items.map(({ rule }) => rule) } }]);
    });
  }
}
