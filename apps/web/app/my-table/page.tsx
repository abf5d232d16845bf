export { MyTableScreen as default } from '@scorebook/ui-hall';
