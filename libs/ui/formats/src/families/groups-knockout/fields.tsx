import { groupName, groupsKnockout, shapeOf, snake } from '@scorebook/formats-groups-knockout';
import { LIMITS } from '@scorebook/games-core';
import { numbersTo } from '@scorebook/ui-fixtures';
import { Choice, Muted, Notice } from '@scorebook/ui-kit';
import { useNames } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import type { SetUpProps } from '../../core/plan';
import { RoundLengths, ThirdPlaceField } from '../../fields/bracket-fields';
import { CountField, OneOf } from '../../fields/rule-fields';
import { useText } from './messages';
import styles from './groups.module.css';

function groupRoundsOf({ plan, players }: SetUpProps): number {
  return groupsKnockout.roundsByStage?.(Math.max(players.length, 2), plan.rules)[0] ?? 0;
}

export function GroupFields({ plan: { rules }, players, setRules }: SetUpProps): ReactNode {
  const t = useText('groupsKnockout');
  return (
    <>
      <CountField
        label={t('groups')}
        max={LIMITS.tournamentPlayers / 2}
        placeholder={t('usualGroups', { players: players.length, count: shapeOf(players.length, {}).groups })}
        value={rules.groups}
        onChange={(groups) => setRules({ groups })}
      />
      <OneOf
        label={t('advance.name')}
        values={numbersTo(4)}
        value={shapeOf(players.length, rules).advance}
        nameOf={(count) => t('advance.option', { count })}
        onChange={(advance) => setRules({ advance })}
      />
    </>
  );
}

export function MoreGroupFields(props: SetUpProps): ReactNode {
  const { plan, setRules } = props;
  const t = useText('groupsKnockout');
  const fixtures = useText('fixtures');
  const groupRounds = groupRoundsOf(props);
  return (
    <>
      <Choice
        type="checkbox"
        label={t('rowLots.label')}
        hint={t('rowLots.hint')}
        checked={plan.rules.rowLots ?? false}
        onChange={({ target }) => setRules({ rowLots: target.checked })}
      />
      <ThirdPlaceField {...props} />
      <RoundLengths
        {...props}
        nameOf={(place) => (place.round <= groupRounds ? t('groupRound', place) : fixtures('heading', place))}
      />
    </>
  );
}

/** The snake as it will be dealt. It names the players only where the form already knows their order. */
export function GroupsShape(props: SetUpProps): ReactNode {
  const { plan, players, rounds } = props;
  const { rules, draw, ratings } = plan;
  const t = useText('groupsKnockout');
  const fixtures = useText('fixtures');
  const nameOf = useNames();
  if (groupsKnockout.checkField?.(players.length, rules))
    return <Notice tone="warning">{t('impossible', { players: players.length })}</Notice>;

  const shape = shapeOf(players.length, rules);
  const groupRounds = groupRoundsOf(props);
  const rated = draw === 'rating' && players.every(({ id }) => ratings[id]);
  const seeded = rated ? players.toSorted((a, b) => (ratings[b.id] ?? 0) - (ratings[a.id] ?? 0)) : players;
  const order = draw === 'lot' ? 'lot' : rules.rowLots ? 'rowLots' : draw === 'seeded' || rated ? 'known' : 'rating';
  const seats = seeded.map((player, index) => ({ seed: index + 1, name: order === 'known' && nameOf(player) }));
  return (
    <>
      <div className={styles.snake} role="group" aria-label={t('snake.label')}>
        {snake(seats, shape.groups).map((group, index) => (
          <section key={index} aria-label={fixtures('groups.name', { group: groupName(index) })}>
            <h3>{fixtures('groups.name', { group: groupName(index) })}</h3>
            <ol>
              {group.map(({ seed, name }) => (
                <li key={seed}>
                  {name && <small>{seed}</small>} {name || t('snake.seed', { seed })}
                </li>
              ))}
            </ol>
          </section>
        ))}
      </div>
      <Muted>
        {t('shape', { groupRounds, qualifiers: shape.groups * shape.advance, rounds: rounds - groupRounds })}{' '}
        {order !== 'known' && t(`snake.${order}`)}
      </Muted>
    </>
  );
}
