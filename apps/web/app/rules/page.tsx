export { RulesScreen as default } from '@scorebook/ui-screens/rules/rules-screen';
