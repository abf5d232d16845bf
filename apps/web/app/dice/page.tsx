export { DiceScreen as default } from '@scorebook/ui-screens/dice/dice-screen';
