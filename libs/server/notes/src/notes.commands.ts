import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { OwnNotes, SavedNotes } from '@scorebook/contracts';
import { isMemberId } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import type { Refused } from '@scorebook/games-core';
import { accepted, LostRace, UnitsOfWork, type CommandContext } from '@scorebook/server-kernel';
import { loadMember, People } from '@scorebook/server-people';
import { MatchRecords, playRefusal, type MatchRecord } from '@scorebook/server-play';
import { checkNotes, isEmpty, NOTE_LIMITS, refuseStudy, type Notes } from '@scorebook/study';
import { Any } from 'typeorm';
import { GameNotesEntity } from './game-notes.entity';
import { joinedRows, overGame } from './stored-notes';

/** The new revision keeps a page that is still open from sharing them again unasked. */
export const MAKE_PRIVATE = { shared: false, revision: (): string => 'revision + 1' };

/** A move that a correction of the record has stranded may stay, so that the notes after it are not lost. */
function whyUnplayable(record: MatchRecord, game: number, notes: Notes, stored: Notes): Refused | null {
  const woven = overGame(record, game, [{ notes, author: null }]);
  if (!woven) throw playRefusal('game-not-found', { game, games: record.games.length });
  const known = new Set(stored.moves.map(({ move }) => move));
  const stranger = woven.stranded.find(({ after, move }) => after === null && !known.has(move));
  return stranger ? refuseStudy('noted-move-illegal', { move: stranger.move }) : null;
}

export class SaveNotes extends Command<SavedNotes> {
  constructor(
    readonly context: CommandContext,
    readonly matchId: string,
    readonly game: number,
    readonly request: OwnNotes,
  ) {
    super();
  }
}

@CommandHandler(SaveNotes)
export class SaveNotesHandler implements ICommandHandler<SaveNotes> {
  constructor(
    private readonly database: Database,
    private readonly people: People,
    private readonly records: MatchRecords,
    private readonly units: UnitsOfWork,
  ) {}

  execute({ context, matchId, game, request: { notes, shared, revision } }: SaveNotes): Promise<SavedNotes> {
    const author = context.actor.id;
    return this.units.run(context, `notes ${author}`, async (unit) => {
      const fault = isMemberId(author) ? checkNotes(notes) : refuseStudy('notes-need-member');
      if (fault) return accepted(fault);
      // An erasure or a merge that comes between has the command decided again.
      await loadMember(unit, author);
      const record = await this.records.read(matchId);
      const [table, ids] = [this.database.repository(GameNotesEntity), Any(await this.people.idsOf(author))];
      const rows = (await table.findBy({ matchId, author: ids })).filter((row) => row.game === game);
      const stored = joinedRows(rows);
      if (stored.revision !== revision) return accepted(refuseStudy('notes-changed'));

      for (const row of rows)
        unit.write(GameNotesEntity, async (own) => {
          const { affected } = await own.delete({ matchId, game, author: row.author, revision: row.revision });
          if (!affected) throw new LostRace();
        });
      if (isEmpty(notes)) return { revision: 0 };

      const unplayable = whyUnplayable(record, game, notes, stored.notes);
      if (unplayable) return accepted(unplayable);
      const size = JSON.stringify(notes).length;
      const growth = rows.reduce((left, row) => left - row.size, size);
      const sizes = growth > 0 ? await table.pick(['size'], { where: { author: ids } }) : [];
      if (sizes.reduce((sum, row) => sum + row.size, growth) > NOTE_LIMITS.stored)
        return accepted(refuseStudy('notebook-full', { megabytes: NOTE_LIMITS.stored / 1_000_000 }));
      const { players } = record.state;
      const saved = { revision: revision + 1 };
      unit.insert(GameNotesEntity, { matchId, game, author, players, shared, size, savedAt: unit.at, notes, ...saved });
      return saved;
    });
  }
}

export class UnshareNotes extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly matchId: string,
    readonly author: string,
  ) {
    super();
  }
}

@CommandHandler(UnshareNotes)
export class UnshareNotesHandler implements ICommandHandler<UnshareNotes> {
  constructor(
    private readonly people: People,
    private readonly units: UnitsOfWork,
  ) {}

  execute({ context, matchId, author }: UnshareNotes): Promise<void> {
    return this.units.run(context, `notes ${author}`, async (unit) => {
      const where = { matchId, author: Any(await this.people.idsOf(author)), shared: true };
      unit.write(GameNotesEntity, (rows) => rows.update(where, MAKE_PRIVATE));
    });
  }
}
