export { CongressDeskScreen as default } from '@scorebook/ui-congress';
