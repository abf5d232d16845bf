export { FirstScreen as default } from '@scorebook/ui-operations';
