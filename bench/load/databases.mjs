// Throwaway databases in the temporary folder, with their default settings.
import { mkdtempSync, rmSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'libsql';
import { cpuMsOf, parentOf } from './meters.mjs';

const TMPFS = 0x01021994;
const UNWRITTEN = '(select count(*) from replays where record is not null) as unwritten';

function diskFolder() {
  if (statfsSync(tmpdir()).type === TMPFS)
    throw new Error(`${tmpdir()} is in memory. Set TMPDIR to a folder on a disk.`);
  return tmpdir();
}

function sqlite() {
  const folder = mkdtempSync(join(diskFolder(), 'manafold-load-'));
  const db = join(folder, 'manafold.db');
  return {
    db,
    reading() {
      const reader = new Database(db);
      const { stored, unwritten } = reader
        .prepare(`select ${UNWRITTEN}, page_count * page_size as stored from pragma_page_count, pragma_page_size`)
        .get();
      reader.close();
      return { stored, unwritten };
    },
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
}

async function postgres() {
  diskFolder();
  const { tsImport } = await import('tsx/esm/api');
  const { query, startPostgres } = await tsImport('../../tests/support/postgres-cluster.ts', import.meta.url);
  const { url, remove } = await startPostgres();
  return {
    db: url,
    async reading() {
      const [{ stored, wal, unwritten }] = await query(
        url,
        `select ${UNWRITTEN}, pg_database_size(current_database()) as stored, pg_current_wal_lsn() - '0/0' as wal`,
      );
      const processes = await query(
        url,
        "select pid from pg_stat_activity where pid <> pg_backend_pid() order by backend_type = 'checkpointer' desc",
      );
      const pids = processes.map(({ pid }) => pid);
      const databaseCpu = [parentOf(pids[0]), ...pids].reduce((sum, pid) => sum + cpuMsIfAlive(pid), 0);
      return { stored: Number(stored), wal: Number(wal), databaseCpu, unwritten };
    },
    remove,
  };
}

/** One that has just ended is counted with its parent. */
function cpuMsIfAlive(pid) {
  try {
    return cpuMsOf(pid);
  } catch {
    return 0;
  }
}

export const DATABASES = { sqlite, postgres };
