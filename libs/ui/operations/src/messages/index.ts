import { textHook, type Catalogue } from '@scorebook/ui-text';
import type en from './en.json';

export type OperationsMessages = typeof en;

export const operationsCatalogue: Catalogue = (language) => import(`./${language}.json`);

export const useText = textHook<OperationsMessages>();
