'use client';

import type { Refusal } from '@scorebook/games-core';
import { freePlayOf, positionOfView } from '@scorebook/study';
import { findGameUi } from '@scorebook/ui-boards';
import { LinkButton, Notice, Row } from '@scorebook/ui-kit';
import { analysisUrl, NotFoundScreen, Page } from '@scorebook/ui-page';
import { OwnPieceLetters } from '@scorebook/ui-text';
import { useSearchParams } from 'next/navigation';
import { useMemo, type ReactNode } from 'react';
import { useRefusalText } from '../board/use-refusal';
import { useText } from '../messages';
import { FreeBoard } from './free-board';

function Impossible({ kind, refusal }: { kind: string; refusal: Refusal }): ReactNode {
  const t = useText('study');
  const reason = useRefusalText(kind, refusal);
  return (
    <Page title={t('title')} lead={t('impossible')} width="narrow">
      {reason && <Notice tone="danger">{reason}</Notice>}
      <Row>
        <LinkButton href={analysisUrl({ kind })}>{t('fromStart')}</LinkButton>
      </Row>
    </Page>
  );
}

/** The analysis board at the position that the address names. */
export function AnalysisScreen(): ReactNode {
  const search = useSearchParams();
  const ui = findGameUi(search.get('kind') ?? 'chess');
  const [variant, text] = [search.get('variant') ?? ui?.variants[0] ?? '', search.get('position')];
  const view = useMemo(() => ui && freePlayOf(ui.kind).setUp(variant, text), [ui, variant, text]);
  if (!ui || !view) return <NotFoundScreen />;
  if (!view.ok) return <Impossible kind={ui.kind} refusal={view.refusal} />;
  const start = positionOfView(ui.kind, variant, view.value);
  return (
    <OwnPieceLetters>
      <FreeBoard key={analysisUrl(start)} ui={ui} start={start} view={view.value} />
    </OwnPieceLetters>
  );
}
