export { NotFoundScreen as default } from '@scorebook/ui-page';
