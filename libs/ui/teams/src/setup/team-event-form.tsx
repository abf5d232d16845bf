import type { NewTournament, Tournament } from '@scorebook/contracts';
import { LIMITS } from '@scorebook/games-core';
import { numbersTo } from '@scorebook/ui-fixtures';
import { CountField, LengthField, OneOf, setupStyles } from '@scorebook/ui-formats';
import { Button, Card, Choice, Disclosure, Field, IconButton, Row } from '@scorebook/ui-kit';
import { Form, type FormProps } from '@scorebook/ui-page';
import { defaultChoice, GameFields } from '@scorebook/ui-play';
import { Plus, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { NO_TEAM, TeamFields } from '../squads/team-fields';
import { KINDS, newTeamPlan, PATTERNS, teamEventRequest, teamPlanOf, type Kind, type TeamPlan } from './team-plan';
import styles from '../teams.module.css';

interface TeamEventFormProps extends Pick<FormProps, 'status' | 'onCancel'> {
  draft?: Tournament;
  /** To run again. */
  earlier?: Tournament;
  /** `single` is one match, which needs no draft to look over. */
  onSave: (request: NewTournament, single: boolean) => void;
}

export function TeamEventForm({ draft, earlier, status, onSave, onCancel }: TeamEventFormProps): ReactNode {
  const t = useText('teamForm');
  const words = useText('teams');
  const source = draft ?? earlier;
  const [plan, setPlan] = useState(() => (source ? teamPlanOf(source, !draft) : newTeamPlan(defaultChoice('chess'))));
  const change = (changed: Partial<TeamPlan>): void => setPlan({ ...plan, ...changed });
  const single = plan.kind === 'match';
  const teams = single ? plan.teams.slice(0, 2) : plan.teams;
  const patterns = PATTERNS.filter((each) => plan.kind !== 'swiss' || each.startsWith('W'));
  const usualName =
    single && teams.every(({ name }) => name.trim()) ? teams.map(({ name }) => name.trim()).join(' – ') : '';

  /** The rules that were kept belong to the kind that is left. */
  function chooseKind(kind: Kind): void {
    const { scoring, unrated, ratings } = plan.kept;
    change({
      kind,
      kept: { scoring, unrated, ratings },
      ...(kind === 'swiss' && !plan.pattern.startsWith('W') && { pattern: 'WB' }),
    });
  }

  return (
    <Form
      status={status}
      submitLabel={t(single && !draft ? 'start' : 'save')}
      onCancel={onCancel}
      onSubmit={(field) =>
        onSave(
          teamEventRequest(field('name').trim() || usualName.slice(0, LIMITS.nameLength), { ...plan, teams }),
          single,
        )
      }
    >
      <Card>
        <div className={setupStyles.game}>
          <GameFields
            tournament
            value={plan.choice}
            onChange={(choice) =>
              change({ choice, ...(choice.kind !== plan.choice.kind && { length: choice.length ?? 1, kept: {} }) })
            }
          />
        </div>
      </Card>
      <Card title={t('kind')}>
        <div className={setupStyles.presets} role="radiogroup" aria-label={t('kind')}>
          {(Object.keys(KINDS) as Kind[]).map((kind) => (
            <Choice
              key={kind}
              type="radio"
              name="kind"
              label={<b>{t(`kinds.${kind}.label`)}</b>}
              hint={t(`kinds.${kind}.hint`)}
              checked={kind === plan.kind}
              onChange={() => chooseKind(kind)}
            />
          ))}
        </div>
        <div className={setupStyles.fields}>
          <Field label={t(single ? 'optionalName' : 'name')}>
            <input
              name="name"
              required={!single}
              maxLength={LIMITS.nameLength}
              autoComplete="off"
              placeholder={usualName}
              defaultValue={draft || !single ? source?.name : undefined}
            />
          </Field>
          <OneOf
            label={t('boards')}
            values={numbersTo(LIMITS.teamBoards)}
            value={plan.boards}
            nameOf={String}
            onChange={(boards) => change({ boards })}
          />
          {plan.choice.kind !== 'backgammon' && (
            <OneOf
              label={t('pattern')}
              values={patterns}
              value={plan.pattern}
              nameOf={(pattern) => t('patterns', { pattern })}
              onChange={(pattern) => change({ pattern })}
            />
          )}
          <LengthField
            kind={plan.choice.kind}
            label={t('length')}
            value={plan.length}
            onChange={(length) => change({ length })}
          />
          {plan.kind === 'swiss' && (
            <CountField
              label={t('rounds')}
              max={LIMITS.swissRounds}
              placeholder={t('roundsToSuit')}
              value={plan.rounds}
              onChange={(rounds) => change({ rounds })}
            />
          )}
        </div>
      </Card>
      <div className={styles.cards}>
        {teams.map((team, index) => (
          <Card
            key={index}
            title={single ? t(index === 0 ? 'home' : 'away') : t('team', { number: index + 1 })}
            action={
              teams.length > 2 && (
                <IconButton
                  label={t('removeTeam', { number: index + 1 })}
                  onClick={() => change({ teams: teams.toSpliced(index, 1) })}
                >
                  <X />
                </IconButton>
              )
            }
          >
            <TeamFields
              team={team}
              boards={plan.boards}
              opponents={single ? teams[1 - index] : undefined}
              onChange={(changed) => change({ teams: plan.teams.with(index, changed) })}
            />
          </Card>
        ))}
      </div>
      {!single && (
        <>
          <Row>
            <Button onClick={() => change({ teams: [...teams, NO_TEAM] })}>
              <Plus />
              {words('addTeam')}
            </Button>
          </Row>
          <MoreRules plan={plan} change={change} />
        </>
      )}
    </Form>
  );
}

function MoreRules({ plan, change }: { plan: TeamPlan; change: (changed: Partial<TeamPlan>) => void }): ReactNode {
  const t = useText('teamForm');
  const words = useText('teams');
  const { kind, kept } = plan;
  const keep = (changed: TeamPlan['kept']): void => change({ kept: { ...kept, ...changed } });
  return (
    <Card>
      <Disclosure summary={t('more')}>
        <div className={setupStyles.fields}>
          <OneOf
            label={t('draw')}
            values={['seeded', 'rating', 'lot'] as const}
            value={plan.draw}
            nameOf={(draw) => t(`draws.${draw}`)}
            onChange={(draw) => change({ draw })}
          />
          {kind === 'knockout' ? (
            <OneOf
              label={t('drawRule')}
              values={['board-count', 'higher-seed', 'lot'] as const}
              value={kept.drawRule ?? 'board-count'}
              nameOf={(rule) => t('drawRules', { rule: rule.replace('-', '_') })}
              onChange={(drawRule) => keep({ drawRule })}
            />
          ) : (
            <>
              <OneOf
                label={t('primary')}
                values={['matchPoints', 'gamePoints'] as const}
                value={plan.primaryScore}
                nameOf={(score) => words(`scores.${score}`)}
                onChange={(primaryScore) => change({ primaryScore })}
              />
              <OneOf
                label={t('winPoints')}
                values={[2, 3]}
                value={plan.winPoints}
                nameOf={String}
                onChange={(winPoints) => change({ winPoints })}
              />
            </>
          )}
          {(kind === 'league' || kind === 'roundRobin') && (
            <OneOf
              label={t('cycles')}
              values={[1, 2] as const}
              value={kept.cycles ?? (kind === 'league' ? 2 : 1)}
              nameOf={(count) => t('meetings', { count })}
              onChange={(cycles) => keep({ cycles })}
            />
          )}
          {kind === 'swiss' && (
            <OneOf
              label={t('preferences')}
              values={['A', 'B', 'none'] as const}
              value={plan.colourPreferences}
              nameOf={(type) => t(`preferenceTypes.${type}`)}
              onChange={(colourPreferences) => change({ colourPreferences })}
            />
          )}
        </div>
      </Disclosure>
    </Card>
  );
}
