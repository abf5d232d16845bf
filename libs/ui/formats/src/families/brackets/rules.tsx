import type { Tournament } from '@scorebook/contracts';
import type { ReactNode } from 'react';
import type { TournamentProps } from '../../core/format-ui';
import { RuleFacts } from '../../rules/rule-facts';
import { useText } from './messages';

function useReEntryFact({
  rules: { reEntries = 0, reEntryHalf: half = 'other' },
}: Tournament): [string, string] | false {
  const t = useText('brackets');
  return reEntries > 0 && [t('reEntries.name'), t('reEntries.rule', { count: reEntries, half })];
}

export function KnockoutRules({ tournament }: TournamentProps): ReactNode {
  const t = useText('brackets');
  const words = useText('tournamentRules');
  return (
    <RuleFacts
      tournament={tournament}
      afterDescription={[useReEntryFact(tournament)]}
      description={t('knockout.description')}
      afterDraw={[tournament.rules.thirdPlace && [words('names.thirdPlace'), words('thirdPlace')]]}
    />
  );
}

export function ConsolationRules({ tournament }: TournamentProps): ReactNode {
  const t = useText('brackets');
  const fixtures = useText('fixtures');
  const { lastChance, consolationLength, lastChanceLength } = tournament.rules;
  return (
    <RuleFacts
      tournament={tournament}
      afterDescription={[useReEntryFact(tournament)]}
      description={t('consolation.description')}
      afterDraw={[lastChance && [t('lastChance.name'), t('lastChance.rule')]]}
      otherLengths={[
        [fixtures('sections.consolation'), consolationLength],
        lastChance && [fixtures('sections.last-chance'), lastChanceLength],
      ]}
    />
  );
}

export function DoubleEliminationRules({ tournament }: TournamentProps): ReactNode {
  const t = useText('brackets');
  const fixtures = useText('fixtures');
  return (
    <RuleFacts
      tournament={tournament}
      afterDescription={[useReEntryFact(tournament)]}
      description={t('doubleElimination.description')}
      roundName={(round) => fixtures('rounds.upper', { round, remaining: tournament.rounds - round })}
      otherLengths={[[fixtures('sections.lower'), tournament.rules.consolationLength]]}
    />
  );
}
