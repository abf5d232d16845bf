import { Injectable } from '@nestjs/common';
import { classOf, fitsRule, isPersonal, type PrizeRule } from '@scorebook/competition';
import { dayBegun, personsOf, streamOf, type TournamentState } from '@scorebook/domain';
import { Texts, today, type UnitOfWork } from '@scorebook/server-kernel';
import { Categories, People } from '@scorebook/server-people';
import { prizeList } from './prize-list';

/** By class of prize, the entrants who compete for it. */
export type Qualified = Readonly<Record<string, readonly string[]>>;

function keyOf({ id }: TournamentState): string {
  return `${streamOf(prizeList, id)}:qualified`;
}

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
    const fixed = await this.texts.get<Qualified>(keyOf(state));
    return (state.status === 'finished' && fixed) || this.current(state, rules, fixed);
  }

  /** A tournament that finishes again, after a correction, keeps what was written. */
  async fixAtFinish(unit: UnitOfWork, state: TournamentState): Promise<void> {
    const { rules = [] } = (await unit.load(prizeList, state.id)) ?? {};
    if (rules.some(isPersonal) && !(await this.texts.get(keyOf(state)))) await this.fix(unit, state, rules);
  }

  /** For a list that has just been saved. */
  async fix(unit: UnitOfWork, state: TournamentState, rules: readonly PrizeRule[]): Promise<void> {
    if (state.status !== 'finished' || !rules.some(isPersonal)) return this.texts.remove(unit, keyOf(state));
    this.texts.put(unit, keyOf(state), await this.current(state, rules, await this.texts.get(keyOf(state))));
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
