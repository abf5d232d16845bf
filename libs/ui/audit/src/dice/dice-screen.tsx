'use client';

import type { Match, MatchDice } from '@scorebook/contracts';
import { useMatch } from '@scorebook/ui-api';
import { Card, EmptyState, LinkButton, Notice } from '@scorebook/ui-kit';
import { Details, DocumentTitle, Loaded, matchAuditUrl, Page, routes } from '@scorebook/ui-page';
import { useMatchText } from '@scorebook/ui-text';
import { Dices, ScrollText } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import { useMemo, type ReactNode } from 'react';
import { useText } from '../messages';
import { useMatchDice, useRollCounts } from './api';
import { checkDice, rollWithFalseLink, type DiceCheck, type Roll } from './check-dice';
import { CheckedRolls } from './checked-rolls';
import { MemoryCard } from './memory-card';
import { protectionOf } from './protection';
import { ProtectionCard } from './protection-card';
import { RollsCard, sourcesOf } from './rolls-card';
import { SeedSteps } from './seed-steps';
import styles from './dice.module.css';

const LIMITS = ['foresight', 'page', 'luck'] as const;

export function DiceScreen(): ReactNode {
  const id = useSearchParams().get('id');
  return id ? <MatchDiceLoader key={id} id={id} /> : <ClubDice />;
}

function ClubDice(): ReactNode {
  const t = useText('dice');
  return (
    <Page title={t('club.title')} lead={t('club.lead')} width="medium">
      <Loaded query={useRollCounts()}>
        {(counts) =>
          sourcesOf(counts).length > 0 ? (
            <RollsCard title={t('club.chart')} counts={counts} />
          ) : (
            <EmptyState icon={<Dices />} title={t('club.empty')} text={t('club.emptyHint')} />
          )
        }
      </Loaded>
    </Page>
  );
}

function MatchDiceLoader({ id }: { id: string }): ReactNode {
  const t = useText('dice');
  return (
    <Loaded query={useMatch(id)} meanwhile={<DocumentTitle>{t('title')}</DocumentTitle>}>
      {(match) => <MatchDicePage match={match} />}
    </Loaded>
  );
}

function MatchDicePage({ match }: { match: Match }): ReactNode {
  const t = useText('dice');
  const { title, occasion, day } = useMatchText(match);
  return (
    <Page
      title={t('title')}
      lead={<Details items={[title, occasion, day]} />}
      width="medium"
      actions={
        <LinkButton href={matchAuditUrl(match.id)}>
          <ScrollText />
          {t('toMatch')}
        </LinkButton>
      }
    >
      <Loaded query={useMatchDice(match.id)}>
        {(dice) =>
          dice.seeds.length > 0 ? (
            <Explained match={match} dice={dice} />
          ) : (
            <EmptyState
              icon={<Dices />}
              title={t('none.title')}
              text={match.origin === 'online' ? undefined : t('none.reported')}
            />
          )
        }
      </Loaded>
    </Page>
  );
}

function Finding({ check, falseLink }: { check: DiceCheck | null; falseLink?: Roll }): ReactNode {
  const t = useText('dice');
  if (falseLink) return <Notice tone="danger">{t('finding.falseLink', { number: falseLink.n + 1 })}</Notice>;
  if (!check) return <Notice>{t('finding.secret')}</Notice>;
  const wrong = check.rolls.find(({ agrees }) => !agrees);
  if (check.seeds.includes(false)) return <Notice tone="danger">{t('finding.wrongSeed')}</Notice>;
  if (wrong) return <Notice tone="danger">{t('finding.wrongRoll', { number: wrong.n + 1 })}</Notice>;
  if (check.lostRolls > 0)
    return <Notice tone="warning">{t('finding.lost', { lost: check.lostRolls, count: check.rolls.length })}</Notice>;
  return <Notice tone="success">{t('finding.sound', { count: check.rolls.length })}</Notice>;
}

function Explained({ match, dice }: { match: Match; dice: MatchDice }): ReactNode {
  const t = useText('dice');
  const { names } = useMatchText(match);
  const check = useMemo(() => checkDice(dice), [dice]);
  const falseLink = useMemo(() => rollWithFalseLink(dice), [dice]);
  const protections = dice.rolls.map(protectionOf);
  return (
    <>
      <Finding check={check} falseLink={falseLink} />
      <MemoryCard match={match} />
      {dice.rolls.length > 0 && (
        <>
          <ProtectionCard protections={protections} />
          <CheckedRolls rolls={dice.rolls} {...{ protections, check, names }} />
        </>
      )}
      <SeedSteps dice={dice} check={check} names={names} />
      <Card title={t('limits.title')}>
        <ul className={styles.limits}>
          {LIMITS.map((limit) => (
            <li key={limit}>{t(`limits.${limit}`)}</li>
          ))}
        </ul>
        <div>
          <LinkButton href={routes.dice}>{t('club.title')}</LinkButton>
        </div>
      </Card>
    </>
  );
}
