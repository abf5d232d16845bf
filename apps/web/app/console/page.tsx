export { ConsoleScreen as default } from '@scorebook/ui-console';
