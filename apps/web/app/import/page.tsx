export { ImportScreen as default } from '@scorebook/ui-screens/imports/import-screen';
