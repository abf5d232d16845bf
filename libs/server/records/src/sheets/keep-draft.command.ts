import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { DraftRevision, SheetDraft } from '@scorebook/contracts';
import { RefusalError } from '@scorebook/games-core';
import { checkTakesSheet, refuseSheet } from '@scorebook/records';
import { accepted, UnitsOfWork, type CommandContext } from '@scorebook/server-kernel';
import { MatchWriter } from '@scorebook/server-play';
import { SheetDrafts } from './sheet-drafts';

export class KeepSheetDraft extends Command<DraftRevision> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
    readonly draft: SheetDraft,
  ) {
    super();
  }
}

@CommandHandler(KeepSheetDraft)
export class KeepSheetDraftHandler implements ICommandHandler<KeepSheetDraft> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly drafts: SheetDrafts,
    private readonly matches: MatchWriter,
  ) {}

  execute({ context, id, draft }: KeepSheetDraft): Promise<DraftRevision> {
    return this.units.run(context, id, async (unit) => {
      const match = accepted(checkTakesSheet(await this.matches.load(unit, id)));
      const earlier = await this.drafts.find(match);
      // A request whose answer was lost comes again with the old revision.
      if (earlier && JSON.stringify(earlier.sheet) === JSON.stringify(draft.sheet))
        return { revision: earlier.revision };
      if (earlier && earlier.revision !== draft.revision)
        throw new RefusalError(refuseSheet('sheet-draft-changed').refusal);
      return { revision: this.drafts.put(unit, match, draft.sheet, earlier) };
    });
  }
}
