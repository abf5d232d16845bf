import { Injectable } from '@nestjs/common';
import type { Member, Page, PageQuery, Role } from '@scorebook/contracts';
import { holds, type Actor } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { pageFrom, POSITION_CURSOR, readCursor, Views } from '../platform/views';
import { MEMBERS } from './members.projection';

interface Row {
  readonly id: string;
  readonly name: string;
  readonly role: Role;
  readonly position: number;
  readonly username: string | null;
  readonly link: boolean;
  readonly sessions: number;
}

function shownTo(viewer: Actor | null, { id, name, role, username, link, sessions }: Row): Member {
  const trusted = viewer !== null && (viewer.id === id || holds(viewer, 'admin'));
  return { id, name, role, ...(trusted && { access: { username, link, sessions } }) };
}

/** The members, with their names and their ways of signing in. */
@Injectable()
export class Roster {
  constructor(
    private readonly database: Database,
    private readonly views: Views,
  ) {}

  async page({ limit, after }: PageQuery, viewer: Actor | null): Promise<Page<Member>> {
    const rows = await this.select(`m.position > $1 ORDER BY m.position LIMIT $2`, [
      readCursor(after, POSITION_CURSOR) ?? 0,
      limit + 1,
    ]);
    const { items, next } = pageFrom(rows, limit, ({ position }) => String(position));
    return { items: items.map((row) => shownTo(viewer, row)), next };
  }

  async find(id: string, viewer: Actor | null): Promise<Member | null> {
    const [row] = await this.select(`m.id = $1`, [id]);
    return row ? shownTo(viewer, row) : null;
  }

  async admins(): Promise<Member[]> {
    return (await this.select(`m.role = 'admin' ORDER BY m.position`, [])).map((row) => shownTo(null, row));
  }

  private async select(condition: string, parameters: readonly unknown[]): Promise<Row[]> {
    await this.views.current(MEMBERS);
    return this.database.query<Row>(
      `SELECT m.id, p.name, m.role, m.position, w.username, l.digest IS NOT NULL AS link,
              (SELECT count(*) FROM sessions s WHERE s.member_id = m.id AND s.expires_at > now()) AS sessions
       FROM members m JOIN people p USING (id)
       LEFT JOIN passwords w ON w.member_id = m.id LEFT JOIN personal_links l ON l.member_id = m.id
       WHERE ${condition}`,
      parameters,
    );
  }
}
