export { DiceScreen as default } from '@scorebook/ui-audit';
