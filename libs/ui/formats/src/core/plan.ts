import type { GameChoice, Member, Rules, Tournament } from '@scorebook/contracts';

/** Until the arbiter sets them, these follow the size of the field and the match length. */
type Following = 'rounds' | Extract<keyof Rules, `${string}Length`>;

export type PlannedRules = Omit<Rules, Following> & Partial<Pick<Rules, Following>>;

/** What the set-up form holds. */
export interface Plan {
  readonly format: string;
  readonly choice: GameChoice;
  readonly players: readonly string[];
  /** In doubles: the partner of each of `players` who has one yet. */
  readonly partners?: Readonly<Record<string, string>>;
  readonly ratings: Readonly<Record<string, number | undefined>>;
  readonly draw: Tournament['draw'];
  /** Match lengths, counted back so that a late entry adds a first round and leaves the final as it was set. */
  readonly fromFinal: readonly number[];
  readonly rules: PlannedRules;
  readonly unrated?: boolean;
}

export interface PlanProps {
  plan: Plan;
  onChange: (change: Partial<Plan>) => void;
}

export interface SetUpProps extends PlanProps {
  /** Those of `plan.players`. */
  players: readonly Member[];
  /** Of all stages together. */
  rounds: number;
  /** Of the matches, by round. The last also serves for later rounds. */
  lengths: readonly number[];
  setRules: (change: Partial<PlannedRules>) => void;
}

export function firstLength({ fromFinal, choice }: Plan): number {
  return fromFinal.at(-1) ?? choice.length ?? 1;
}
