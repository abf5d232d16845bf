import type { FixturesMessages } from '@scorebook/ui-fixtures';
import type { HallMessages } from '@scorebook/ui-hall';
import { textHook, type Catalogue } from '@scorebook/ui-text';
import type en from './en.json';

export type TournamentsMessages = typeof en;

export const tournamentsCatalogue: Catalogue = (language) => import(`./${language}.json`);

export const useText = textHook<TournamentsMessages & FixturesMessages & HallMessages>();
