import type { RosterPreview, RosterQuery, RosterReport } from '@scorebook/contracts';
import { checkSize, write, type Call } from '@scorebook/ui-api';

export type RosterOptions = Omit<RosterQuery, 'filename'>;

export function rosterUpload(file: File, options: RosterOptions): Call<'POST /members/import'> {
  checkSize(file);
  const { columns, children, adults, same } = options;
  return {
    query: {
      ...options,
      columns: columns?.join(),
      children: children?.join(),
      adults: adults?.join(),
      same: same?.map(({ row, member }) => `${row}:${member}`).join(),
    },
    body: file,
  };
}

export async function previewRoster(file: File, options: RosterOptions): Promise<RosterPreview> {
  return write('POST /members/import/preview', rosterUpload(file, options));
}

export async function importRoster(file: File, options: RosterOptions): Promise<RosterReport> {
  return write('POST /members/import', rosterUpload(file, options));
}
