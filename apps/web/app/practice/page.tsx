export { PracticeScreen as default } from '@scorebook/ui-engines';
