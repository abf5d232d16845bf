export { PrintScreen as default } from '@scorebook/ui-paper';
