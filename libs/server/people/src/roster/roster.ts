import { Injectable } from '@nestjs/common';
import type { Member, Page, PageQuery, Role } from '@scorebook/contracts';
import { holds, type Actor } from '@scorebook/domain';
import { Database, type RawRow } from '@scorebook/event-store';
import { pageFrom, POSITION_CURSOR, readCursor, Views } from '@scorebook/server-kernel';
import type { MemberEntity } from '../entities/member.entity';
import type { PersonEntity } from '../entities/person.entity';
import { anyIdAndRating, federationDetailsOf, parseDetails } from '../names/details';
import { People } from '../names/people';
import { MEMBERS } from './members.projection';

interface Row extends RawRow<MemberEntity>, RawRow<PersonEntity, 'name' | 'fullName' | 'details'> {
  readonly username: string | null;
  readonly link: boolean;
  readonly sessions: number;
}

function shownTo(viewer: Actor | null, row: Row, namesake: number | undefined): Member {
  const { id, name, full_name: fullName, role, username, link, sessions } = row;
  const stored = parseDetails(row.details);
  const { categories, givenName: _givenName, ...details } = { ...stored, ...anyIdAndRating(stored) };
  const sees = (least: Role): boolean => viewer !== null && (viewer.id === id || holds(viewer, least));
  return {
    id,
    name,
    role,
    categories: [...categories],
    ...(namesake && { namesake }),
    ...(sees('arbiter') && {
      name: fullName,
      fullName,
      publicName: name,
      federationDetails: federationDetailsOf(stored),
    }),
    ...(sees('admin') && { details, access: { username, link, sessions } }),
  };
}

/** The members, with their names and their ways of signing in. */
@Injectable()
export class Roster {
  constructor(
    private readonly database: Database,
    private readonly people: People,
    private readonly views: Views,
  ) {}

  async page({ limit, after }: PageQuery, viewer: Actor | null): Promise<Page<Member>> {
    const rows = await this.select(`m.position > $1 ORDER BY m.position LIMIT $2`, [
      readCursor(after, POSITION_CURSOR) ?? 0,
      limit + 1,
    ]);
    const { items, next } = pageFrom(rows, limit, ({ position }) => String(position));
    return { items: await this.shown(items, viewer), next };
  }

  async find(id: string, viewer: Actor | null): Promise<Member | null> {
    const [found] = await this.shown(await this.select(`m.id = $1`, [id]), viewer);
    return found ?? null;
  }

  async namesakes(): Promise<Map<string, number>> {
    await this.views.current(MEMBERS);
    return this.people.namesakes();
  }

  async admins(): Promise<Member[]> {
    return this.shown(await this.select(`m.role = 'admin' ORDER BY m.position`, []), null);
  }

  private async shown(rows: readonly Row[], viewer: Actor | null): Promise<Member[]> {
    const namesakes = await this.people.namesakes(rows.map(({ id }) => id));
    return rows.map((row) => shownTo(viewer, row, namesakes.get(row.id)));
  }

  private async select(condition: string, parameters: readonly unknown[]): Promise<Row[]> {
    await this.views.current(MEMBERS);
    // Raw SQL: one statement gathers a page from six tables.
    return this.database.query<Row>(
      `SELECT m.id, p.name, p.full_name, d.details, m.role, m.position, w.username, l.digest IS NOT NULL AS link,
              (SELECT count(*) FROM sessions s WHERE s.member_id = m.id AND s.expires_at > now()) AS sessions
       FROM members m JOIN people p USING (id) LEFT JOIN member_details d USING (id)
       LEFT JOIN passwords w ON w.member_id = m.id LEFT JOIN personal_links l ON l.member_id = m.id
       WHERE ${condition}`,
      parameters,
    );
  }
}
