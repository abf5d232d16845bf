export { RetryScreen as default } from '@scorebook/ui-engines';
