import { Choice, Muted } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { customsOf } from '../../core/customs';
import type { SetUpProps } from '../../core/plan';
import { RoundLengths, ThirdPlaceField } from '../../fields/bracket-fields';
import { LengthField, OneOf } from '../../fields/rule-fields';
import { flightLengths, lowerLength } from './lengths';
import { useText } from './messages';

const HALVES = ['other', 'any'] as const;

export function BracketShape({ players, rounds }: SetUpProps): ReactNode {
  return <Muted>{useText('brackets')('shape', { rounds, byes: 2 ** rounds - players.length })}</Muted>;
}

export function ReEntryField({ plan: { choice, rules }, setRules }: SetUpProps): ReactNode {
  const t = useText('brackets');
  const { reEntries = 0 } = rules;
  return (
    <>
      {(customsOf(choice).extras || reEntries > 0) && (
        <OneOf
          label={t('reEntries.name')}
          values={[0, 1, 2, 3]}
          value={reEntries}
          nameOf={(count) => t('reEntries.option', { count })}
          onChange={(count) => setRules({ reEntries: count })}
        />
      )}
      {reEntries > 0 && (
        <OneOf
          label={t('reEntries.half.name')}
          values={HALVES}
          value={rules.reEntryHalf ?? 'other'}
          nameOf={(half) => t(`reEntries.half.${half}`)}
          onChange={(reEntryHalf) => setRules({ reEntryHalf })}
        />
      )}
    </>
  );
}

export function KnockoutFields(props: SetUpProps): ReactNode {
  return (
    <>
      <ThirdPlaceField {...props} />
      <RoundLengths {...props} />
    </>
  );
}

export function ConsolationFields(props: SetUpProps): ReactNode {
  const { plan, setRules } = props;
  const t = useText('brackets');
  const fixtures = useText('fixtures');
  const flights = flightLengths(plan);
  return (
    <>
      <Choice
        type="checkbox"
        label={t('lastChance.label')}
        hint={t('lastChance.hint')}
        checked={plan.rules.lastChance}
        onChange={({ target }) => setRules({ lastChance: target.checked })}
      />
      <RoundLengths {...props}>
        <LengthField
          kind={plan.choice.kind}
          label={fixtures('sections.consolation')}
          value={flights.consolationLength}
          onChange={(consolationLength) => setRules({ consolationLength })}
        />
        {plan.rules.lastChance && (
          <LengthField
            kind={plan.choice.kind}
            label={fixtures('sections.last-chance')}
            value={flights.lastChanceLength}
            onChange={(lastChanceLength) => setRules({ lastChanceLength })}
          />
        )}
      </RoundLengths>
    </>
  );
}

export function DoubleEliminationFields(props: SetUpProps): ReactNode {
  const { plan, setRules } = props;
  const fixtures = useText('fixtures');
  return (
    <RoundLengths {...props} nameOf={(place) => fixtures('rounds.upper', place)}>
      <LengthField
        kind={plan.choice.kind}
        label={fixtures('sections.lower')}
        value={lowerLength(plan)}
        onChange={(consolationLength) => setRules({ consolationLength })}
      />
    </RoundLengths>
  );
}
