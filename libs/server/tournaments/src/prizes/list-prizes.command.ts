import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { PrizeList } from '@scorebook/contracts';
import { personsIn } from '@scorebook/domain';
import { ok, RefusalError, type Result } from '@scorebook/games-core';
import { NO_PRIZES, prizeList, wordingKey, type PrizeListState, type PrizeWording } from '@scorebook/prizes';
import { accepted, Texts, UnitsOfWork, type CommandContext } from '@scorebook/server-kernel';
import { TournamentWriter } from '../writer/tournament-writer';
import { PrizeCategories } from '../prize-list/prize-categories';
import { refusePrizes } from './refusals';

function termsOf({ items, money }: PrizeList): Result<Pick<PrizeListState, 'rules' | 'money'>> {
  const [rules, cents] = [items.map(({ rule }) => rule), items.map(({ amount }) => Math.round(100 * (amount ?? 0)))];
  for (const [index, rule] of rules.entries()) {
    const number = index + 1;
    if (rule.type === 'age' && (rule.from ?? rule.under) === undefined)
      return refusePrizes('prize-without-age', { number });
    if ((rule.type === 'age' || rule.type === 'rating') && (rule.from ?? 0) >= (rule.under ?? Infinity))
      return refusePrizes('prize-limits-crossed', { number });
    if (cents[index] && !money) return refusePrizes('prize-without-currency', { number });
    if (money?.whole && (cents[index] ?? 0) % 100 !== 0) return refusePrizes('prize-not-whole', { number });
  }
  if (!money || !cents.some(Boolean)) return ok({ rules });
  const { currency, sharing = 'equal', whole = false } = money;
  return ok({ rules, money: { currency, sharing, whole, cents } });
}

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
    private readonly categories: PrizeCategories,
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute({ context, id, list }: ListPrizes): Promise<void> {
    const { items, revision } = list;
    return this.units.run(context, id, async (unit) => {
      const state = await this.tournaments.load(unit, id);
      const before = (await unit.load(prizeList, id)) ?? NO_PRIZES;
      if (revision !== undefined && revision !== before.revision)
        throw new RefusalError(refusePrizes('prizes-changed').refusal);

      const data = accepted(termsOf(list));
      before.rules.forEach((_, index) => this.texts.remove(unit, wordingKey(id, index)));
      items.forEach(({ label, value = null, rule }, index) => {
        // The label of a special prize may well name its winner.
        const named = rule.type === 'special' && rule.player !== null ? [rule.player] : [];
        if (named.some((player) => !state.players.includes(player)))
          throw new RefusalError(refusePrizes('prize-for-outsider', { number: index + 1 }).refusal);
        this.texts.put(unit, wordingKey(id, index), { label, value } satisfies PrizeWording, personsIn(state, named));
      });
      await this.categories.fix(unit, state, data.rules);
      unit.record(prizeList, id, [{ type: 'prizes.listed', data }]);
    });
  }
}
