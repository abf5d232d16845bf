import type { PanelProps } from '@scorebook/study';
import { LinesPanel } from '@scorebook/ui-engines';
import { ExplorerPanel } from '@scorebook/ui-explorer';
import type { ComponentType } from 'react';
import type { AnalysisMessages } from '../messages';

/** A tab beside the analysis board. It is mounted only while its tab is open. */
export interface Panel {
  /** Names the tab in the address. Its title is `study.panels.<id>` in this library's messages. */
  readonly id: keyof AnalysisMessages['study']['panels'];
  /** May be `lazy`. */
  readonly Body: ComponentType<PanelProps>;
}

// prettier-ignore
export const PANELS: readonly Panel[] = [
  { id: 'engine', Body: LinesPanel },
  { id: 'explorer', Body: ExplorerPanel },
];
