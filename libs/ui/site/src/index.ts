export { siteCatalogue } from './messages';
export { PublishScreen } from './publish/publish-screen';
