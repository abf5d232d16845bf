export { TableScreen as default } from '@scorebook/ui-screens/table/table-screen';
