export { ImportScreen as default } from '@scorebook/ui-records';
