import type { Member } from '@scorebook/contracts';
import { LIMITS } from '@scorebook/games-core';
import { isBracket, isPaired } from '@scorebook/ui-fixtures';
import { Card, Choice, Columns, Disclosure, Stack } from '@scorebook/ui-kit';
import { hasDraws } from '@scorebook/ui-results';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { BracketRules } from './bracket-rules';
import { ForbiddenPairs } from './forbidden-pairs';
import { allowsAcceleration, type PlanProps } from './plan';
import { RatingFields } from './rating-fields';
import { ByeFields } from './round-fields';
import { CountField, OneOf, type RulesProps } from './rule-fields';
import { ScoringFields } from './scoring-fields';
import { TiebreakPicker } from './tiebreak-picker';
import styles from './setup.module.css';

const DRAW_RULES = ['replay', 'higher-seed', 'second-player', 'lot'] as const;

/** Only the rules that the format has. */
export function MoreRules({
  plan,
  players,
  onChange,
  setRules,
}: PlanProps & RulesProps & { players: readonly Member[] }): ReactNode {
  const t = useText('ruleFields');
  const words = useText('tournamentRules');
  const { format, rules } = plan;
  const props = { plan, setRules };
  const bracket = isBracket(plan);

  return (
    <Card className={styles.more}>
      <Disclosure summary={t('more')}>
        <Stack gap="l">
          <div className={styles.fields}>
            {isPaired(plan) && <ByeFields {...props} />}
            {!bracket && <ScoringFields {...props} />}
            {hasDraws(plan.choice) && (bracket || rules.tieRule === 'play-off') && (
              <OneOf
                label={words(bracket ? 'names.drawRule' : 'names.playOffDraw')}
                values={DRAW_RULES}
                value={rules.drawRule}
                nameOf={(rule) => words(`drawRules.${rule}`)}
                onChange={(drawRule) => setRules({ drawRule })}
              />
            )}
            {!rules.league && (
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
          {format === 'swiss' && allowsAcceleration(rules) && (
            <Choice
              type="checkbox"
              label={t('accelerated')}
              hint={words('accelerated')}
              checked={rules.accelerated}
              onChange={({ target }) => setRules({ accelerated: target.checked })}
            />
          )}
          {bracket && <BracketRules {...props} onChange={onChange} />}
          <Columns even>
            {!bracket && (
              <TiebreakPicker
                format={format}
                value={rules.tiebreaks}
                onChange={(tiebreaks) => setRules({ tiebreaks })}
              />
            )}
            {players.length > 1 && <RatingFields plan={plan} players={players} onChange={onChange} />}
            {players.length > 1 && isPaired(plan) && (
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
