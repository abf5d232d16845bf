import { Injectable } from '@nestjs/common';
import type { Sheet, SheetDraft } from '@scorebook/contracts';
import type { MatchState } from '@scorebook/domain';
import { Texts, type UnitOfWork } from '@scorebook/server-kernel';

function keyOf({ id }: MatchState): string {
  return `sheet-draft:${id}`;
}

/** One unfinished score sheet for each match. Drafts are stored in `Texts`, so backups and erasure cover them. */
@Injectable()
export class SheetDrafts {
  constructor(private readonly texts: Texts) {}

  find(match: MatchState): Promise<SheetDraft | null> {
    return this.texts.get<SheetDraft>(keyOf(match));
  }

  /** Gives the new revision. */
  put(unit: UnitOfWork, match: MatchState, sheet: Sheet, earlier: SheetDraft | null): number {
    const revision = (earlier?.revision ?? 0) + 1;
    this.texts.put(unit, keyOf(match), { sheet, revision }, match.players);
    return revision;
  }
}
