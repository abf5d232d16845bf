import { Injectable } from '@nestjs/common';
import { writtenDatesOfPlay } from '@scorebook/calendar';
import { nameKey } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import type { FoundMatch } from '@scorebook/games';
import { LIMITS } from '@scorebook/games-core';
import { groupedBy, labelsIn } from '@scorebook/records';
import { digestOf, type UnitOfWork } from '@scorebook/server-kernel';
import { FileEventEntity } from '@scorebook/server-play';
import { Any } from 'typeorm';
import { fingerprintDay } from './fingerprint-day';
import { ImportFingerprintEntity } from './import-fingerprint.entity';

export interface ImportedRecord {
  readonly fingerprint: string;
  /** Takes the fingerprint's place when one of the players is erased. */
  readonly nameless?: string;
  /** For a TRF file, this is the tournament's id. */
  readonly matchId: string;
  readonly players: readonly string[];
}

/**
 * Fingerprints recognise a game whose players are unnamed or erased. Stored ones cannot be recomputed, so the hashed
 * text still starts as in the first releases, and `nameless` also lists the hashes in that older form.
 */
export function fingerprintsOf(
  { game, match }: FoundMatch,
  occurrence: number,
): { fingerprint: string; nameless: string[] } {
  const { settings, names, tags, games } = match;
  const facts = JSON.stringify(games.map((each) => each.facts));
  const { time, link } = labelsIn(tags);
  const written = writtenDatesOfPlay(tags, game.kind);
  const day = fingerprintDay(tags, game.kind);
  const further = [
    time,
    link,
    games.map(({ unplayed }) => unplayed ?? '').join(''),
    day === null && written.find((text) => /\d/.test(text)),
    occurrence,
  ];
  const named = [names.map(nameKey), day, tags.Event, tags.Round];
  const digest = (labels: readonly unknown[], more: readonly unknown[]): string =>
    digestOf(
      `${JSON.stringify([game.kind, settings, ...labels]).slice(0, -1)},${facts}]${more.some(Boolean) ? JSON.stringify(more) : ''}`,
    );
  return {
    fingerprint: digest(named, further),
    nameless: [
      digest([day, tags.Round], further),
      ...(further.some(Boolean) && occurrence === 0 ? [digest(named, []), digest([day, tags.Round], [])] : []),
    ],
  };
}

/**
 * The fingerprints and event names of imported matches. They come from names and tags, so they stay out of the log and
 * can be erased.
 */
@Injectable()
export class ImportedRecords {
  constructor(private readonly database: Database) {}

  /** The id of the match that each known fingerprint became. */
  async matchesOf(fingerprints: readonly string[]): Promise<Map<string, string>> {
    if (fingerprints.length === 0) return new Map();
    const rows = await this.database
      .repository(ImportFingerprintEntity)
      .pick(['fingerprint', 'matchId'], { where: { fingerprint: Any(fingerprints) } });
    return new Map(rows.map(({ fingerprint, matchId }) => [fingerprint, matchId]));
  }

  /** The matches with these moves, dates and rounds, whoever played them. */
  async matchesLike(nameless: readonly string[]): Promise<Map<string, string[]>> {
    const rows = await this.database
      .repository(ImportFingerprintEntity)
      .pick(['nameless', 'matchId'], { where: { nameless: Any(nameless) } });
    const groups = groupedBy(rows, (row) => row.nameless ?? '');
    return new Map([...groups].map(([key, group]) => [key, group.map(({ matchId }) => matchId)]));
  }

  /** The fingerprint's key stops two nodes from importing the same match at the same moment. */
  add(unit: UnitOfWork, { fingerprint, nameless, matchId, players }: ImportedRecord): void {
    unit.insert(ImportFingerprintEntity, { matchId, subjects: players, fingerprint, nameless: nameless ?? null });
  }

  /** For the search by event. */
  nameEvent(unit: UnitOfWork, matchId: string, event: string | null, players: readonly string[]): void {
    if (event === null) return;
    const row = {
      matchId,
      subjects: players,
      event: event.slice(0, LIMITS.nameLength).replace(/[\p{Cc}\p{Cs}]/gu, ' '),
    };
    unit.insert(FileEventEntity, row, 'skip');
  }

  forget(unit: UnitOfWork, matchIds: readonly string[]): void {
    if (matchIds.length === 0) return;
    unit.write(ImportFingerprintEntity, (rows) => rows.delete({ matchId: Any(matchIds) }));
    unit.write(FileEventEntity, (rows) => rows.delete({ matchId: Any(matchIds) }));
  }
}
