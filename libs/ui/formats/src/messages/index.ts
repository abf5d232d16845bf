import type { FixturesMessages } from '@scorebook/ui-fixtures';
import { textHook, type Catalogue } from '@scorebook/ui-text';
import type en from './en.json';

/** What every family of formats may use besides its own. */
export type SharedMessages = typeof en & FixturesMessages;

export const formatsCatalogue: Catalogue = (language) => import(`./${language}.json`);

export const useText = textHook<SharedMessages>();
