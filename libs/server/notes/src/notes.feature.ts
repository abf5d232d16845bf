import type { Sql } from '@scorebook/event-store';
import type { Feature } from '@scorebook/server-kernel';
import { studyMessages } from '@scorebook/study';
import { Any, ArrayOverlap, MoreThanOrEqual } from 'typeorm';
import { CreateGameNotes } from './create-game-notes';
import { GameNotesEntity } from './game-notes.entity';
import { NotesModule } from './notes.module';
import { MAKE_PRIVATE } from './notes.commands';

/** What others wrote about an erased player's games is theirs to keep. It may name the player, so it becomes private. */
async function erase(tx: Sql, people: readonly string[]): Promise<void> {
  const rows = tx.repository(GameNotesEntity);
  await rows.delete({ author: Any(people) });
  await rows.update({ players: ArrayOverlap(people), shared: true }, MAKE_PRIVATE);
}

async function changedSince(sql: Sql, at: string): Promise<boolean> {
  return (await sql.repository(GameNotesEntity).countBy({ savedAt: MoreThanOrEqual(at) })) > 0;
}

/** Members' own comments, arrows and variations on games. They are no part of the log. */
export const notesFeature: Feature = {
  name: 'notes',
  modules: [NotesModule],
  messages: studyMessages,
  tables: [{ entity: GameNotesEntity, personalData: { erase }, backup: true, changedSince }],
  migrations: [CreateGameNotes],
};
