import type { PanelProps } from '@scorebook/study';
import { lazy, type ComponentType } from 'react';

export const ExplorerPanel: ComponentType<PanelProps> = lazy(() => import('./explorer-panel'));
