export { PublishScreen as default } from '@scorebook/ui-site';
