import type { FixturesMessages } from '@scorebook/ui-fixtures';
import type { PaperMessages } from '@scorebook/ui-paper';
import { textHook, type Catalogue } from '@scorebook/ui-text';
import type { TournamentsMessages } from '@scorebook/ui-tournaments';
import type en from './en.json';

export type WallMessages = typeof en;

export const wallCatalogue: Catalogue = (language) => import(`./${language}.json`);

export const useText = textHook<WallMessages & FixturesMessages & PaperMessages & TournamentsMessages>();
