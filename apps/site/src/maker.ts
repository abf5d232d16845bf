export { runTask as default } from '@scorebook/ui-site/maker';
