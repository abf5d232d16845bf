export { CongressScreen as default } from '@scorebook/ui-congress';
