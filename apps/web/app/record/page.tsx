export { RecordScreen as default } from '@scorebook/ui-play';
