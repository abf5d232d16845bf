export { EnginesScreen as default } from '@scorebook/ui-engines';
