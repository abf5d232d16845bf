import { Injectable } from '@nestjs/common';
import { categoriesOn } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { parseDetails } from '../names/short-names';

/** The labels by which prizes and season lists choose their players. */
@Injectable()
export class Categories {
  constructor(private readonly database: Database) {}

  /** Has every id, with `junior` for those under 18 on that day. An id that was merged away has the survivor's. */
  async of(ids: readonly string[], day: string): Promise<Map<string, string[]>> {
    const rows = await this.database.query<{ id: string; details: string }>(
      `SELECT p.id, d.details FROM people p JOIN member_details d ON d.id = coalesce(p.merged_into, p.id) WHERE p.id = ANY($1)`,
      [ids],
    );
    const stored = new Map(rows.map(({ id, details }) => [id, details]));
    return new Map(ids.map((id) => [id, categoriesOn(parseDetails(stored.get(id) ?? null), day)]));
  }
}
