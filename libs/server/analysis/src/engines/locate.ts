import type { Sql } from '@scorebook/event-store';
import { EnginePathEntity } from './engine-path.entity';
import { findProgram } from './find-program';

export interface Sought {
  readonly engine: { readonly kind: string; readonly command: string };
  /** The engine's usual command, unless the environment names another. */
  readonly program: string;
}

export async function givenPath(sql: Sql, kind: string): Promise<string | null> {
  return (await sql.repository(EnginePathEntity).findOneBy({ kind }))?.path ?? null;
}

/** The environment has the last word, since whoever runs the server stands above the club's admin. */
export async function locate(sql: Sql, { engine, program }: Sought): Promise<string | null> {
  const given = program === engine.command ? await givenPath(sql, engine.kind) : null;
  return (given && (await findProgram(given))) ?? findProgram(program);
}
