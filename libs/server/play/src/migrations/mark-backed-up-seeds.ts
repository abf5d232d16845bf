import { ForwardMigration } from '@scorebook/event-store';

export class MarkBackedUpSeeds extends ForwardMigration {
  readonly name = 'MarkBackedUpSeeds1798000000011';
  readonly statements = [
    // Backups of 0.1.0 hold the seeds of matches in play, so each of those is replaced before it rolls again.
    `ALTER TABLE dice_seeds ADD COLUMN backed_up boolean NOT NULL DEFAULT false`,
    `UPDATE dice_seeds SET backed_up = true WHERE epoch IS NOT NULL`,
  ];
}
