import type { JoinTicket } from '@scorebook/contracts';

const KEY = 'scorebook.join-ticket';

/** A phone may reload the page on its way to the desk. */
export function savedTicket(): JoinTicket | null {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? 'null');
  } catch {
    return null;
  }
}

export function saveTicket(ticket: JoinTicket | null): void {
  try {
    if (ticket) localStorage.setItem(KEY, JSON.stringify(ticket));
    else localStorage.removeItem(KEY);
  } catch {
    // With storage blocked, the ticket lasts as long as the page.
  }
}
