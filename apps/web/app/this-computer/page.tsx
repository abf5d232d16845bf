export { LaptopScreen as default } from '@scorebook/ui-operations';
