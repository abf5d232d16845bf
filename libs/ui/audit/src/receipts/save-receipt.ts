import type { Receipt } from '@scorebook/contracts';

/** Saves the very receipt that is on the screen, since the server could answer otherwise if it were asked again. */
export function saveReceipt(receipt: Receipt, subject: string): void {
  const link = document.createElement('a');
  link.href = `data:application/json;charset=utf-8,${encodeURIComponent(`${JSON.stringify(receipt)}\n`)}`;
  link.download = `${subject.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').replace(/-$/, '')}.receipt.json`;
  link.click();
}
