import type { ArchiveScope } from '@scorebook/event-store';
import { LOST_SEED } from '@scorebook/ledger';
import { ARCHIVED_TABLES } from '../platform/migrations';
import { unpublishedDraftsInLog } from '../proofs/unpublished-drafts';

/** Whoever holds a backup may be playing, so it leaves out each seed that still has rolls to give. */
const SPENT_SEEDS = `SELECT match_id, epoch,
  CASE WHEN epoch IS NULL THEN seeds ELSE trim_array(seeds, 1) || '${LOST_SEED}'::text END AS seeds FROM dice_seeds`;

export const BACKUP: ArchiveScope = { tables: ARCHIVED_TABLES, views: { dice_seeds: SPENT_SEEDS } };
export const PUBLIC_EXPORT: ArchiveScope = { withheld: unpublishedDraftsInLog };
