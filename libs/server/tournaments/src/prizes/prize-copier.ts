import { Injectable } from '@nestjs/common';
import { personsOf } from '@scorebook/domain';
import { NO_PRIZES, poolLabelKey, prizeList, wordingKey, type PrizeWording } from '@scorebook/prizes';
import { Texts, type UnitOfWork } from '@scorebook/server-kernel';
import { TournamentWriter } from '../writer/tournament-writer';

/** Gives a new tournament the prizes and side pools of an earlier one, with nothing given and nobody paid. */
@Injectable()
export class PrizeCopier {
  constructor(
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
  ) {}

  async copy(unit: UnitOfWork, from: string, to: string): Promise<void> {
    const source = await this.tournaments.load(unit, from);
    const { rules, money, pools } = (await unit.load(prizeList, from)) ?? NO_PRIZES;
    const wordings = await this.texts.find<PrizeWording>(rules.map((_, index) => wordingKey(from, index)));
    // A special prize loses its wording when its winner is erased.
    const prizes = rules.flatMap((rule, index) => {
      const wording = wordings.get(wordingKey(from, index));
      return wording ? { rule, wording, cents: money?.cents[index] ?? 0 } : [];
    });
    for (const [index, { rule, wording }] of prizes.entries()) {
      // The label may name the earlier winner, and has to go if they are erased.
      const named = rule.type === 'special' && rule.player !== null ? personsOf(source, rule.player) : [];
      this.texts.put(unit, wordingKey(to, index), wording, named);
    }
    const open = prizes.map(({ rule }) => (rule.type === 'special' ? { ...rule, player: null } : rule));
    const data = { rules: open, money: money && { ...money, cents: prizes.map(({ cents }) => cents) } };
    if (open.length > 0) unit.record(prizeList, to, [{ type: 'prizes.listed', data }]);

    for (const { number } of pools)
      this.texts.put(unit, poolLabelKey(to, number), await this.texts.get<string>(poolLabelKey(from, number)));
    const terms = pools.map(({ paid: _, ...pool }) => pool);
    if (terms.length > 0)
      unit.record(prizeList, to, [{ type: 'prizes.pools-listed', data: { pools: terms, note: null } }]);
  }
}
