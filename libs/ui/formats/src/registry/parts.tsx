import type { Tournament } from '@scorebook/contracts';
import { useTranslations } from 'next-intl';
import { Suspense, type ReactNode } from 'react';
import type { CommonRule, FormatTab, TournamentProps } from '../core/format-ui';
import { OutOfDate } from './out-of-date';
import { findFormatUi } from './registry';

const UNKNOWN_TAB: FormatTab = { id: 'games', label: 'formatTabs.games', View: OutOfDate };

export function formatTabs(tournament: Tournament): readonly [FormatTab, ...FormatTab[]] {
  return findFormatUi(tournament.format)?.tabs(tournament) ?? [UNKNOWN_TAB];
}

export function RulesInWords({ tournament }: TournamentProps): ReactNode {
  const ui = findFormatUi(tournament.format);
  return <Suspense>{ui ? <ui.Rules tournament={tournament} /> : <OutOfDate />}</Suspense>;
}

export function FormatInConsole({
  tournament,
  part = 'Below',
}: TournamentProps & { part?: 'Above' | 'Below' | 'Rules' }): ReactNode {
  const ui = findFormatUi(tournament.format);
  const Part = ui?.console?.[part];
  if (!ui) return part === 'Below' && <OutOfDate />;
  return <Suspense>{Part && <Part tournament={tournament} />}</Suspense>;
}

export function hasRule({ format }: { readonly format: string }, rule: CommonRule): boolean {
  return !findFormatUi(format)?.without?.includes(rule);
}

/** What a late entry or a withdrawal does, where the format has its own words for it. */
export function useEntryText({ format }: Tournament, step: 'lateEntry' | 'withdrawal'): string | undefined {
  const text = useTranslations();
  const key = findFormatUi(format)?.entries;
  return key && text(`${key}.${step}`);
}
