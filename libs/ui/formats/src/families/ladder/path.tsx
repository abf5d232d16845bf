import type { LadderPlace, LadderStep, Person } from '@scorebook/contracts';
import { Dialog, Muted, Stack, VisuallyHidden } from '@scorebook/ui-kit';
import { Loaded } from '@scorebook/ui-page';
import { ArrowDownRight, ArrowUpRight } from 'lucide-react';
import { useFormatter } from 'next-intl';
import type { ReactNode } from 'react';
import { usePlace } from './api';
import styles from './ladder.module.css';
import { useText } from './messages';
import { useLadderText } from './wording';

/** The rung that a step led to, and which way it went. */
function Move({ step: { from, to } }: { step: LadderStep }): ReactNode {
  const t = useText('ladder');
  if (to === null) return null;
  const way = from === null || from === to ? 'same' : to < from ? 'up' : 'down';
  return (
    <span className={styles.move} data-way={way}>
      {way !== 'same' && <small aria-hidden>{from}</small>}
      {way === 'up' && <ArrowUpRight />}
      {way === 'down' && <ArrowDownRight />}
      <span aria-hidden>{to}</span>
      <VisuallyHidden>{t('path.move', { way, from: from ?? to, to })}</VisuallyHidden>
    </span>
  );
}

interface StepListProps {
  steps: readonly LadderStep[];
  /** The steps are of several players. */
  named?: boolean;
  action?: (step: LadderStep) => ReactNode;
}

export function StepList({ steps, named, action }: StepListProps): ReactNode {
  const text = useLadderText();
  return (
    <ol className={styles.steps}>
      {steps.map((step) => (
        <li key={step.step}>
          <div>
            {named && <strong>{text.name(step.player)}</strong>}
            <p>{text.step(step)}</p>
            <time dateTime={step.day}>{text.day(step.day)}</time>
          </div>
          {action?.(step)}
          <Move step={step} />
        </li>
      ))}
    </ol>
  );
}

/** A stair for each step. The list beside it says the same in words. */
function PathLine({ path }: Pick<LadderPlace, 'path'>): ReactNode {
  const rungs = path.flatMap(({ to }) => to ?? []);
  const [best, worst] = [Math.min(...rungs), Math.max(...rungs)];
  if (rungs.length < 2 || best === worst) return null;
  const line = rungs.map((rung, index) => `${index === 0 ? 'M0 ' : 'V'}${rung - best}H${index + 1}`).join('');
  return (
    <div className={styles.line} aria-hidden>
      <span>{best}</span>
      <span>{worst}</span>
      <svg viewBox={`0 0 ${rungs.length} ${worst - best}`} preserveAspectRatio="none">
        <path d={line} />
      </svg>
    </div>
  );
}

export function Path({ place: { own, rungs, path } }: { place: LadderPlace }): ReactNode {
  const t = useText('ladder');
  const best = Math.min(...path.flatMap(({ to }) => to ?? []));
  return (
    <Stack>
      <Muted>{own ? t('path.summary', { rung: own.rung, rungs, best }) : t('path.gone')}</Muted>
      <PathLine path={path} />
      <StepList steps={path.toReversed()} />
    </Stack>
  );
}

export function PathDialog({ id, player, onClose }: { id: string; player: Person; onClose: () => void }): ReactNode {
  const t = useText('ladder');
  const { name } = useLadderText();
  const format = useFormatter();
  const mayChallenge = ({ reach, challenge }: LadderPlace): string[] =>
    challenge ? [] : reach.flatMap((each) => (each.obstacle ? [] : name(each.player)));
  return (
    <Dialog open title={name(player)} closeLabel={t('path.close')} onClose={onClose}>
      <Loaded query={usePlace(id, player.id)}>
        {(place) => (
          <Stack gap="s">
            {mayChallenge(place).length > 0 && (
              <p>{t('path.mayChallenge', { names: format.list(mayChallenge(place), { type: 'disjunction' }) })}</p>
            )}
            <Path place={place} />
          </Stack>
        )}
      </Loaded>
    </Dialog>
  );
}
