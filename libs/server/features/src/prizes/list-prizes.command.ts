import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { PrizeList } from '@scorebook/contracts';
import { Changes, type CommandContext } from '../platform/changes';
import { RefusalError } from '../platform/refusals';
import { Texts } from '../platform/texts';
import { TournamentWriter } from '../tournaments/tournament-writer';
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
    private readonly changes: Changes,
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute({ context, id, list: { items, revision } }: ListPrizes): Promise<void> {
    return this.changes.run(context, id, async (change) => {
      const { players } = await this.tournaments.load(change, id);
      const before = (await change.load(prizeList, id)) ?? NO_PRIZES;
      if (revision !== undefined && revision !== before.revision)
        throw new RefusalError(refusePrizes('prizes-changed').refusal);

      before.rules.forEach((_, index) => this.texts.remove(change, wordingKey(id, index)));
      items.forEach(({ label, value = null, rule }, index) => {
        // The label of a special prize may well name its winner.
        const subjects = rule.type === 'special' && rule.player !== null ? [rule.player] : [];
        if (subjects.some((player) => !players.includes(player)))
          throw new RefusalError(refusePrizes('prize-for-outsider', { number: index + 1 }).refusal);
        this.texts.put(change, wordingKey(id, index), { label, value } satisfies PrizeWording, subjects);
      });
      change.record(prizeList, id, [{ type: 'prizes.listed', data: { rules: items.map(({ rule }) => rule) } }]);
    });
  }
}
