export { RecordScreen as default } from '@scorebook/ui-screens/results/record-screen';
