export { EditCongressScreen as default } from '@scorebook/ui-congress';
