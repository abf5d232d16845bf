import { LIMITS } from '@scorebook/games-core';
import { Card, Choice, Columns, Disclosure, Stack } from '@scorebook/ui-kit';
import { hasDraws } from '@scorebook/ui-results';
import { Suspense, type ReactNode } from 'react';
import type { SetUpProps } from '../core/plan';
import { ForbiddenPairs } from '../fields/forbidden-pairs';
import { CountField, OneOf } from '../fields/rule-fields';
import { TiebreakPicker } from '../fields/tiebreak-picker';
import { useText } from '../messages';
import { hasRule } from '../registry/parts';
import { ByeFields } from './bye-fields';
import { endsInBracket, modulesOf, stageTraits } from './outline';
import { RatingFields } from './rating-fields';
import { ScoringFields } from './scoring-fields';
import styles from '../fields/setup.module.css';

const DRAW_RULES = ['replay', 'higher-seed', 'second-player', 'lot'] as const;

/** Only the rules that the format has. */
export function MoreRules(props: SetUpProps): ReactNode {
  const { plan, players, setRules, onChange } = props;
  const t = useText('ruleFields');
  const words = useText('tournamentRules');
  const { rules } = plan;
  const { MoreFields } = modulesOf(plan.format).setUp;
  const stages = stageTraits(plan);
  const [first] = stages;
  const bracket = endsInBracket(plan);

  return (
    <Card className={styles.more}>
      <Disclosure summary={t('more')}>
        <Stack gap="l">
          <div className={styles.fields}>
            {first.paired && hasRule(plan, 'byes') && <ByeFields {...props} />}
            {!first.bracket && <ScoringFields {...props} />}
            {hasDraws(plan.choice) && (bracket || rules.tieRule === 'play-off') && (
              <OneOf
                label={words(bracket ? 'names.drawRule' : 'names.playOffDraw', { stages: stages.length })}
                values={DRAW_RULES}
                value={rules.drawRule}
                nameOf={(rule) => words(`drawRules.${rule}`)}
                onChange={(drawRule) => setRules({ drawRule })}
              />
            )}
            {!first.anyOrder && hasRule(plan, 'tables') && (
              <CountField
                label={words('names.tables')}
                hint={t('tablesHint')}
                max={LIMITS.tournamentPlayers}
                placeholder={t('noLimit')}
                value={rules.tables ?? undefined}
                onChange={(tables) => setRules({ tables: tables ?? null })}
              />
            )}
          </div>
          <Suspense>{MoreFields && <MoreFields {...props} />}</Suspense>
          <Choice
            type="checkbox"
            label={t('unrated.label')}
            hint={t('unrated.hint')}
            checked={plan.unrated ?? false}
            onChange={({ target }) => onChange({ unrated: target.checked })}
          />
          <Columns even>
            {!first.bracket && hasRule(plan, 'tiebreaks') && (
              <TiebreakPicker
                allPlayAll={first.allPlayAll}
                value={rules.tiebreaks}
                onChange={(tiebreaks) => setRules({ tiebreaks })}
              />
            )}
            {players.length > 1 && <RatingFields {...props} />}
            {players.length > 1 && first.paired && (
              <ForbiddenPairs
                players={players}
                forbidden={rules.forbidden}
                onChange={(forbidden) => setRules({ forbidden })}
              />
            )}
          </Columns>
        </Stack>
      </Disclosure>
    </Card>
  );
}
