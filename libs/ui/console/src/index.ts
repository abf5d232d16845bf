export { ConsoleScreen } from './console-screen';
export { Inbox } from './inbox/inbox';
export { consoleCatalogue } from './messages';
export { dropEntries, isPending, useKeptEntries } from './results/kept-entries';
export { useEntrySender } from './results/use-entry-sender';
