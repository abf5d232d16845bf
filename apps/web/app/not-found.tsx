export { NotFoundScreen as default } from '@scorebook/ui-screens/shell/not-found-screen';
