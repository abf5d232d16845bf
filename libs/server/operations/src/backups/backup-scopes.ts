import type { ArchiveScope } from '@scorebook/event-store';
import { unpublishedDraftsInLog } from '@scorebook/server-audit';
import { Features } from '@scorebook/server-kernel';

/** The log, and the tables that the features have marked for backup. */
export function backupScope(features: Features): ArchiveScope & { readonly tables: readonly string[] } {
  const tables = features.tables.filter(({ backup }) => backup);
  const views = tables.flatMap(({ name, backup }) =>
    typeof backup === 'object' ? [[name, backup.query] as const] : [],
  );
  return { tables: tables.map(({ name }) => name), views: Object.fromEntries(views) };
}

export const PUBLIC_EXPORT: ArchiveScope = { withheld: unpublishedDraftsInLog };
