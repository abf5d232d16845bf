export { AskScreen as default } from '@scorebook/ui-hall';
