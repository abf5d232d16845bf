export { CongressDeskScreen } from './desk/desk-screen';
export { ImportEntriesScreen } from './import/import-screen';
export { congressCatalogue } from './messages';
export { CongressScreen } from './page/congress-screen';
export { EditCongressScreen } from './setup/edit-screen';
export { useTerms } from './use-terms';
