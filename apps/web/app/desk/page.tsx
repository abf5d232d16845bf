export { DeskScreen as default } from '@scorebook/ui-hall';
