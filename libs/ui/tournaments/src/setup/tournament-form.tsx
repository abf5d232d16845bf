import type { Member, NewTournament, Tournament } from '@scorebook/contracts';
import { useRoster } from '@scorebook/ui-api';
import {
  customsOf,
  firstLength,
  hasRule,
  LengthField,
  lengthsOf,
  modulesOf,
  MoreRules,
  newPlan,
  pairingRiskOf,
  personsOf,
  planFrom,
  planOf,
  requestOf,
  roundsOf,
  setupStyles,
  stageTraits,
  withGame,
  withoutPartner,
  withPersons,
  type Plan,
  type SetUpProps,
} from '@scorebook/ui-formats';
import { Card, Choice, Columns, NameField, Notice } from '@scorebook/ui-kit';
import { Form, Loaded, type FormProps } from '@scorebook/ui-page';
import { GameFields } from '@scorebook/ui-play';
import { Suspense, useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { FieldCard } from './field-card';
import { PlayerPicker } from './player-picker';
import { PresetPicker } from './preset-picker';
import { useLastGame } from './use-last-game';

interface TournamentFormProps {
  draft?: Tournament;
  /** An event to run again. */
  earlier?: Tournament;
  status: FormProps['status'];
  onSave: (tournament: NewTournament) => void;
  onCancel: () => void;
}

export function TournamentForm({ draft, earlier, status, onSave, onCancel }: TournamentFormProps): ReactNode {
  const t = useText('tournamentForm');
  const hall = useText('tournament');
  const roster = useRoster();
  const [lastGame, rememberGame] = useLastGame();
  const [typed, setPlan] = useState(() => (draft ? planOf(draft) : earlier ? planFrom(earlier) : newPlan(lastGame)));
  // Whoever registers while the form is open joins its list, so that saving does not drop them.
  const [known, setKnown] = useState(typed.players);
  const newcomers = draft?.entrants.map(({ id }) => id).filter((id) => !known.includes(id)) ?? [];
  if (newcomers.length > 0) {
    setKnown([...known, ...newcomers]);
    const ratings = { ...(draft && planOf(draft).ratings), ...typed.ratings };
    setPlan({ ...typed, ratings, players: [...new Set([...typed.players, ...newcomers])] });
  }
  // The guests of a section are on no roster, and stay on its list all the same.
  const guests = (draft?.entrants ?? []).flatMap(({ id, name, member, persons }): Member | [] =>
    member || persons || name === null ? [] : { id, name, role: 'player', categories: [] },
  );
  const byId = new Map([...(roster.data?.members ?? []), ...guests].map((member) => [member.id, member]));
  const plan = {
    ...typed,
    ...withPersons(
      typed,
      personsOf(typed).filter((id) => byId.has(id)),
    ),
  };
  const players = plan.players.flatMap((id) => {
    const [first, partner] = [byId.get(id), byId.get(plan.partners?.[id] ?? '')];
    return first && partner ? { ...first, name: `${first.name} & ${partner.name}` } : (first ?? []);
  });
  const single = byId.get(withoutPartner(plan) ?? '');
  const change = (changed: Partial<Plan>): void => setPlan({ ...typed, ...changed });
  const setRules: SetUpProps['setRules'] = (changed) => change({ rules: { ...plan.rules, ...changed } });
  const rounds = roundsOf(plan);
  const props: SetUpProps = { plan, players, rounds, lengths: lengthsOf(plan), onChange: change, setRules };
  const { Fields } = modulesOf(plan.format).setUp;
  const [{ continuous }] = stageTraits(plan);
  const risk = pairingRiskOf(plan);

  return (
    <Form
      status={status}
      submitLabel={t('save')}
      incomplete={
        single !== undefined || (players.length < 2 && !continuous && !(plan.rules.checkIn && !plan.partners))
      }
      onSubmit={(field) => {
        rememberGame(plan.choice);
        onSave(requestOf(field('name'), plan));
      }}
      onCancel={onCancel}
    >
      <Card>
        <div className={setupStyles.game}>
          <GameFields tournament value={plan.choice} onChange={(choice) => setPlan(withGame(choice, typed))} />
        </div>
      </Card>
      <PresetPicker plan={plan} onChange={change} />
      <Card>
        <NameField label={t('name')} name="name" defaultValue={(draft ?? earlier)?.name} />
        <div className={setupStyles.fields}>
          <Suspense>{Fields && <Fields {...props} />}</Suspense>
          {new Set(plan.fromFinal).size < 2 && hasRule(plan, 'length') && (
            <LengthField
              kind={plan.choice.kind}
              label={t('length')}
              value={firstLength(plan)}
              onChange={(length) => change({ fromFinal: [length] })}
            />
          )}
        </div>
        {(plan.partners || (customsOf(plan.choice).extras && !continuous)) && (
          <Choice
            type="checkbox"
            label={t('doubles.label')}
            hint={t('doubles.hint')}
            checked={plan.partners !== undefined}
            onChange={({ target }) =>
              change(withPersons({ partners: target.checked ? {} : undefined }, personsOf(plan)))
            }
          />
        )}
        {hasRule(plan, 'checkIn') && !plan.partners && (
          <Choice
            type="checkbox"
            label={hall('checkIn.rule')}
            hint={hall('checkIn.ruleHint')}
            checked={plan.rules.checkIn}
            onChange={({ target }) => setRules({ checkIn: target.checked })}
          />
        )}
      </Card>
      <Columns even>
        <Card title={t('pick')}>
          <Loaded query={roster}>
            {({ members }) => (
              <PlayerPicker
                members={[...members, ...guests]}
                choice={plan.choice}
                picked={personsOf(plan)}
                onChange={(ids) => change(withPersons(plan, ids))}
              />
            )}
          </Loaded>
        </Card>
        <FieldCard {...props} />
      </Columns>
      {single && <Notice>{t('doubles.single', { name: single.name })}</Notice>}
      <MoreRules {...props} />
      {risk && <Notice tone="warning">{t(`risk.${risk}`, { rounds, players: players.length })}</Notice>}
    </Form>
  );
}
