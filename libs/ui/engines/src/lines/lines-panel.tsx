import type { EngineLines } from '@scorebook/contracts';
import type { PanelProps } from '@scorebook/study';
import { useHasRole } from '@scorebook/ui-api';
import { Button, LinkButton, Muted, Stack, useSettled } from '@scorebook/ui-kit';
import { ErrorNotice, routes, withQuery } from '@scorebook/ui-page';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useText } from '../messages';
import { linesQuery } from './api';
import { CubeTable } from './cube-table';
import { LineList } from './line-list';
import styles from './lines.module.css';
import { NoEngine, Withheld } from './no-advice';

const WITHHELD_POLL_MS = 15_000;

export function LinesPanel(props: PanelProps): ReactNode {
  const t = useText('lines');
  if (useHasRole('player')) return <Lines {...props} />;
  return (
    <Stack gap="s">
      <Muted>{t('membersOnly')}</Muted>
      <LinkButton href={withQuery(routes.signIn, { next: location.pathname + location.search })}>
        {t('signIn')}
      </LinkButton>
    </Stack>
  );
}

function Lines(props: PanelProps): ReactNode {
  const { position, showMoves } = props;
  const t = useText('lines');
  const common = useText('common');
  const { data, error, isFetching, refetch } = useQuery({
    ...linesQuery(position, position.kind === 'backgammon' ? 5 : 3),
    // Stepping through a game asks nothing about the positions on the way.
    enabled: useSettled(position.text) === position.text,
    refetchInterval: ({ state }) => state.data?.status === 'withheld' && WITHHELD_POLL_MS,
  });

  const draw = useEffectEvent(showMoves);
  useEffect(() => {
    const lines = data?.status === 'done' ? data.lines.filter(({ grade }) => grade === null) : [];
    // The arrows of several backgammon plays cannot be told apart.
    draw(lines.slice(0, position.kind === 'backgammon' ? 1 : undefined).flatMap(({ moves }) => moves.slice(0, 1)));
    return () => draw([]);
  }, [data, position.kind, position.text]);

  return (
    <div className={styles.panel}>
      {data ? (
        <Answer answer={data} {...props} />
      ) : error && !isFetching ? (
        <Stack gap="s">
          <ErrorNotice error={error} />
          <Button onClick={() => refetch()}>{common('retry')}</Button>
        </Stack>
      ) : (
        <p className={styles.thinking} role="status">
          {t('thinking')}
        </p>
      )}
    </div>
  );
}

function Answer({ answer, position, play }: PanelProps & { answer: EngineLines }): ReactNode {
  const t = useText('lines');
  if (answer.status === 'withheld') return <Withheld {...answer} />;
  if (answer.status === 'no-engine') return <NoEngine name={answer.name} />;
  if (answer.status === 'game-over') return <Muted>{t('gameOver')}</Muted>;
  const { engine, unit, lines, cube } = answer;
  if (lines.length === 0 && !cube) return <Muted>{t('nothingToDecide')}</Muted>;
  return (
    <Stack gap="s">
      {cube ? <CubeTable cube={cube} /> : <LineList {...{ position, unit, lines, play }} />}
      <Muted>
        {t(cube ? 'cube.unit' : `unit.${unit}`)} {t('engine', { name: engine.name, depth: engine.depth })}
        {engine.unproven && ` ${t('unproven')}`}
      </Muted>
    </Stack>
  );
}
