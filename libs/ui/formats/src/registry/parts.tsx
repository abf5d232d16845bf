import type { Tournament } from '@scorebook/contracts';
import type { ReactNode } from 'react';
import type { FormatTab, TournamentProps } from '../core/format-ui';
import { OutOfDate } from './out-of-date';
import { findFormatUi } from './registry';

const UNKNOWN_TAB: FormatTab = { id: 'games', label: 'formatTabs.games', View: OutOfDate };

export function formatTabs(tournament: Tournament): readonly [FormatTab, ...FormatTab[]] {
  return findFormatUi(tournament.format)?.tabs(tournament) ?? [UNKNOWN_TAB];
}

export function RulesInWords({ tournament }: TournamentProps): ReactNode {
  const ui = findFormatUi(tournament.format);
  return ui ? <ui.Rules tournament={tournament} /> : <OutOfDate />;
}

export function FormatInConsole({ tournament }: TournamentProps): ReactNode {
  const ui = findFormatUi(tournament.format);
  return ui ? ui.ConsoleView && <ui.ConsoleView tournament={tournament} /> : <OutOfDate />;
}
