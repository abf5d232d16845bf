import { Injectable } from '@nestjs/common';
import type { Sheet, SheetDraft } from '@scorebook/contracts';
import type { MatchState } from '@scorebook/domain';
import { Texts, type UnitOfWork } from '@scorebook/server-kernel';

function keyOf({ id }: MatchState): string {
  return `sheet-draft:${id}`;
}

/** Work in progress, one sheet for each match. It is among the texts, so it is backed up and erased with them. */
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
