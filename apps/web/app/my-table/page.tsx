export { MyTableScreen as default } from '@scorebook/ui-screens/phone/my-table-screen';
