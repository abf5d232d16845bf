import type { PlayMessages } from '@scorebook/ui-play';
import type { RecordsMessages } from '@scorebook/ui-records';
import { textHook, type Catalogue } from '@scorebook/ui-text';
import type en from './en.json';

export type AnalysisMessages = typeof en;

export const analysisCatalogue: Catalogue = (language) => import(`./${language}.json`);

export const useText = textHook<AnalysisMessages & RecordsMessages & Pick<PlayMessages, 'moves'>>();
