import { createHash, randomBytes } from 'node:crypto';
import { statSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { eventLine, MerkleFrontier, signCheckpoint, type SigningKey } from '@scorebook/ledger';
import type { Database, Sql } from '../database/database';
import { syncPath } from '../database/durable-fs';
import { readHead, readRows } from '../log/event-store';
import { codeOf, OperatorError } from '../operator-error';
import { loadSigningKey } from '../proof/signing-key';
import { ARCHIVE_FORMAT, LOG_TABLES, onOneLine, type ArchiveHeader } from './archive-format';

const BATCH_SIZE = 1000;

/** The application's tables outside the log, or `public` for none at all. */
export type ArchiveScope = { readonly tables: readonly string[] } | 'public';

async function* rowLines(tx: Sql, table: string): AsyncGenerator<string> {
  await tx.query(`DECLARE archived NO SCROLL CURSOR FOR SELECT row_to_json(t)::text AS row FROM ${table} t`);
  for (let rows; (rows = await tx.query<{ row: string }>(`FETCH ${BATCH_SIZE} FROM archived`)).length > 0;) {
    yield rows.map(({ row }) => `{"table":"${table}","row":${onOneLine(row)}}\n`).join('');
  }
  await tx.query('CLOSE archived');
}

async function* archiveLines(
  tx: Sql,
  header: ArchiveHeader,
  scope: ArchiveScope,
  key: SigningKey,
): AsyncGenerator<string> {
  const tree = new MerkleFrontier();
  yield `${JSON.stringify(header)}\n`;
  for (let after = 0; after < header.events; after += BATCH_SIZE) {
    const rows = await readRows(tx, after, BATCH_SIZE);
    for (const { hash } of rows) tree.append(hash);
    yield rows.map(({ position, hash, body }) => eventLine(position, hash, body)).join('');
  }
  const checkpoint = signCheckpoint(key, { size: tree.size, root: tree.root() });
  yield `${JSON.stringify({ checkpoint, key: key.verifier.text })}\n`;
  if (scope !== 'public') for (const table of [...LOG_TABLES, ...scope.tables]) yield* rowLines(tx, table);
}

/** Writes one consistent snapshot, readable by its owner only. The file appears whole or not at all. */
export async function writeArchive(database: Database, path: string, scope: ArchiveScope): Promise<ArchiveHeader> {
  const cannotWrite = (cause: string): OperatorError =>
    new OperatorError(
      `Cannot write ${path} (${cause}). Name a file in a folder that exists and that you may write to.`,
    );
  const draft = `${path}.${randomBytes(4).toString('hex')}.part`;
  const file = await open(draft, 'wx', 0o600).catch((error: unknown) =>
    Promise.reject(cannotWrite(codeOf(error) ?? 'unknown cause')),
  );
  try {
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) throw cannotWrite('it is not a file');
    const key = await loadSigningKey(database);
    const written = await database.transaction(async (tx) => {
      const { position, epoch } = await readHead(tx);
      const header: ArchiveHeader = {
        scorebook: 'archive',
        format: ARCHIVE_FORMAT,
        private: scope !== 'public',
        events: position,
        epoch,
        createdAt: new Date().toISOString(),
      };
      const digest = createHash('sha256');
      for await (const text of archiveLines(tx, header, scope, key)) {
        digest.update(text);
        await file.appendFile(text);
      }
      await file.appendFile(`${JSON.stringify({ end: digest.digest('hex') })}\n`);
      return header;
    }, 'snapshot');
    await file.sync();
    await file.close();
    await rename(draft, path);
    syncPath(dirname(path));
    return written;
  } finally {
    await file.close();
    await rm(draft, { force: true });
  }
}
