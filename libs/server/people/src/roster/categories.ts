import { Injectable } from '@nestjs/common';
import { categoriesOn, type Details } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { Any } from 'typeorm';
import { PersonEntity } from '../entities/person.entity';
import { wholeDetails } from '../names/details';

/** The labels by which prizes and season lists choose their players. */
@Injectable()
export class Categories {
  constructor(private readonly database: Database) {}

  /** Has every id, with `junior` for those under 18 on that day. An id that was merged away has the survivor's. */
  async of(ids: readonly string[], day: string): Promise<Map<string, string[]>> {
    const details = await this.detailsOf(ids);
    return new Map(ids.map((id) => [id, categoriesOn(details(id), day)]));
  }

  /** These are private. */
  async detailsOf(ids: readonly string[]): Promise<(id: string) => Details> {
    const rows = await this.database.repository(PersonEntity).pick(['id', 'details'], { where: { id: Any(ids) } });
    const stored = new Map(rows.map(({ id, details }) => [id, details]));
    return (id) => wholeDetails(stored.get(id) ?? null);
  }
}
