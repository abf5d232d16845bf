export { ImportEntriesScreen as default } from '@scorebook/ui-congress';
