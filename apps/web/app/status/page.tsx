export { StatusScreen as default } from '@scorebook/ui-operations';
