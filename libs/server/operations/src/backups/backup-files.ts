import { readdir } from 'node:fs/promises';
import type { Taken } from './last-export';

export interface BackupFile extends Taken {
  readonly name: string;
  readonly epoch: string;
}

const NAME = /^scorebook-(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)(\d\d)Z-(\w+)-(\d+)\.jsonl$/;
const DRAFT = /\.jsonl(\.\w+)*\.part$/;

export function backupName(epoch: string, { at, position }: Taken): string {
  return `scorebook-${at.slice(0, 19).replaceAll(':', '')}Z-${epoch}-${position}.jsonl`;
}

export async function allBackupsIn(directory: string): Promise<BackupFile[]> {
  return (await readdir(directory)).flatMap((name) => {
    const [, day, hour, minute, second, epoch, position] = NAME.exec(name) ?? [];
    return epoch ? { name, epoch, at: `${day}T${hour}:${minute}:${second}.000Z`, position: Number(position) } : [];
  });
}

/**
 * The backups of one epoch, the latest first. Those of another club, or from before a restore, are never counted or
 * rotated: a club that starts empty after a disk failure must not rotate out the files that could save it.
 */
export async function backupsIn(directory: string, epoch: string): Promise<BackupFile[]> {
  const files = (await allBackupsIn(directory)).filter((file) => file.epoch === epoch);
  // Not by time, since a laptop's clock can be set back.
  return files.sort((first, second) => second.position - first.position || second.at.localeCompare(first.at));
}

/** What backups that were cut short have left behind. */
export async function draftsIn(directory: string, epoch: string): Promise<string[]> {
  return (await readdir(directory)).filter((name) => name.includes(`-${epoch}-`) && DRAFT.test(name));
}

/** Half of those kept are the latest, and half the last of each day before, so one busy night cannot push out a season. */
export function surplus<File extends Taken>(latestFirst: readonly File[], keep: number): File[] {
  const dayOf = (file?: File): string | undefined => file?.at.slice(0, 10);
  const kept = latestFirst
    .filter((file, index) => index < keep / 2 || dayOf(file) !== dayOf(latestFirst[index - 1]))
    .slice(0, keep);
  return latestFirst.filter((file) => !kept.includes(file));
}
