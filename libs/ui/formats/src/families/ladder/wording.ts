import type { LadderChallenge, LadderStep, Person, Tournament } from '@scorebook/contracts';
import { useDay } from '@scorebook/ui-fixtures';
import { useNames } from '@scorebook/ui-text';
import { useText } from './messages';

export interface LadderText {
  name(person: Person): string;
  day(day: string): string;
  /** Who challenges whom. */
  pair(challenge: LadderChallenge): string;
  /** What it waits for, and until when. */
  state(challenge: LadderChallenge): string;
  step(step: LadderStep): string;
  /** What a refusal costs the defender. */
  penalty(tournament: Tournament, challenge: LadderChallenge): string;
}

export function useLadderText(): LadderText {
  const t = useText('ladder');
  const [name, day] = [useNames(), useDay()];
  return {
    name,
    day,
    pair: ({ challenger, defender }) =>
      t('challenges.pair', { challenger: name(challenger), defender: name(defender) }),
    state: ({ fixture, lastDay }) => t(fixture ? 'challenges.accepted' : 'challenges.waiting', { day: day(lastDay) }),
    step: ({ cause, other, forfeit, from, to }) =>
      t(`steps.${cause}`, {
        other: other ? name(other) : '',
        forfeit: String(forfeit),
        way: Number(to) < Number(from) ? 'up' : 'down',
      }),
    penalty: ({ rules }, { challenger, defender }) =>
      t(rules.onRefusal === 'drop' ? 'answer.drop' : 'answer.loss', {
        challenger: name(challenger),
        defender: name(defender),
        rungs: rules.refusalDrop ?? 1,
      }),
  };
}
