export { AboutScreen as default } from '@scorebook/ui-operations';
