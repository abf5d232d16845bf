import type { FixturesMessages } from '@scorebook/ui-fixtures';
import { textHook, type Catalogue } from '@scorebook/ui-text';
import type en from './en.json';

export type TeamsMessages = typeof en;

export const teamsCatalogue: Catalogue = (language) => import(`./${language}.json`);

export const useText = textHook<TeamsMessages & FixturesMessages>();
