import { textHook, type Catalogue } from '@scorebook/ui-text';
import type en from './en.json';

export type AuditMessages = typeof en;

export const auditCatalogue: Catalogue = (language) => import(`./${language}.json`);

export const useText = textHook<AuditMessages>();
