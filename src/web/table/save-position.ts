import { request } from '../net/api.ts';

/** Has the browser save the table's position as a scenario file. */
export async function savePosition(
  table: string,
  report: { readonly key: string | undefined; readonly note?: string },
  fileName: string,
): Promise<void> {
  const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(report) };
  const file = await (await request(`/api/tables/${encodeURIComponent(table)}/report`, init)).blob();
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}
