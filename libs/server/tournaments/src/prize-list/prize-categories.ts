import { Injectable } from '@nestjs/common';
import { classOf, fitsRule, isPersonal, type PrizeRule } from '@scorebook/competition';
import { dayBegun, personsOf, type TournamentState } from '@scorebook/domain';
import { prizeList, qualifiedKey, type Qualified } from '@scorebook/prizes';
import { Texts, today, type UnitOfWork } from '@scorebook/server-kernel';
import { Categories, People } from '@scorebook/server-people';

/**
 * Who competes for the prizes by age, sex and club. That is written down at the finish, so that a later change of club or an
 * erasure gives nobody's prize to another. It tells of people's ages, so it stays out of the log.
 */
@Injectable()
export class PrizeCategories {
  constructor(
    private readonly categories: Categories,
    private readonly people: People,
    private readonly texts: Texts,
  ) {}

  async of(state: TournamentState, rules: readonly PrizeRule[]): Promise<Qualified> {
    if (!rules.some(isPersonal)) return {};
    const fixed = await this.texts.get<Qualified>(qualifiedKey(state.id));
    return (state.status === 'finished' && fixed) || this.current(state, rules, fixed);
  }

  /** A tournament that finishes again, after a correction, keeps what was written. */
  async fixAtFinish(unit: UnitOfWork, state: TournamentState): Promise<void> {
    const { rules = [] } = (await unit.load(prizeList, state.id)) ?? {};
    if (rules.some(isPersonal) && !(await this.texts.get(qualifiedKey(state.id)))) await this.fix(unit, state, rules);
  }

  /** For a list that has just been saved. */
  async fix(unit: UnitOfWork, state: TournamentState, rules: readonly PrizeRule[]): Promise<void> {
    if (state.status !== 'finished' || !rules.some(isPersonal)) return this.texts.remove(unit, qualifiedKey(state.id));
    this.texts.put(
      unit,
      qualifiedKey(state.id),
      await this.current(state, rules, await this.texts.get(qualifiedKey(state.id))),
    );
  }

  /** Nothing is known any more of someone who was erased, so they stay as they were. */
  private async current(
    state: TournamentState,
    rules: readonly PrizeRule[],
    earlier: Qualified | null,
  ): Promise<Qualified> {
    const persons = state.players.flatMap((entrant) => personsOf(state, entrant));
    const [details, person] = [await this.categories.detailsOf(persons), await this.people.lookUp(persons)];
    const year = Number((dayBegun(state) ?? today()).slice(0, 4));
    return Object.fromEntries(
      rules
        .filter(isPersonal)
        .map((rule) => [
          classOf(rule),
          state.players.filter((entrant) =>
            personsOf(state, entrant).every((id) =>
              person(id).name === null
                ? earlier?.[classOf(rule)]?.includes(entrant)
                : fitsRule(rule, details(id), year),
            ),
          ),
        ]),
    );
  }
}
