import type { AnalysisMessages } from '@scorebook/ui-analysis';
import type { FixturesMessages } from '@scorebook/ui-fixtures';
import type { RatingsMessages } from '@scorebook/ui-ratings';
import type { SeasonsMessages } from '@scorebook/ui-seasons';
import { textHook, type Catalogue } from '@scorebook/ui-text';
import type { TournamentsMessages } from '@scorebook/ui-tournaments';
import type en from './en.json';

export const siteCatalogue: Catalogue = (language) => import(`./${language}.json`);

export const useText = textHook<
  typeof en & AnalysisMessages & FixturesMessages & RatingsMessages & SeasonsMessages & TournamentsMessages
>();
