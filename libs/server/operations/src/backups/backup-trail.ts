import { BACKUPS_ID, backupTrail, streamOf, type Actor, type BackupMethod } from '@scorebook/domain';
import type { Sql } from '@scorebook/event-store';
import type { UnitsOfWork } from '@scorebook/server-kernel';

/** Shows in the audit trail who took a backup, and how. */
export function recordBackup(units: UnitsOfWork, actor: Actor, by: BackupMethod): Promise<void> {
  return units.run({ actor }, BACKUPS_ID, async (unit) => {
    await unit.load(backupTrail, BACKUPS_ID);
    unit.record(backupTrail, BACKUPS_ID, [{ type: 'club.backup-taken', data: { by } }]);
  });
}

/** The note that a backup was taken is no reason to take another. */
export async function changesSince(sql: Sql, position: number): Promise<number> {
  const [row] = await sql.query<{ changes: number }>(
    `SELECT position - $1 - (SELECT count(*) FROM events WHERE stream = $2 AND position > $1) AS changes FROM log_head`,
    [position, streamOf(backupTrail, BACKUPS_ID)],
  );
  return Math.max(0, row?.changes ?? 0);
}
