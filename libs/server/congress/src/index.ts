export { congressFeature } from './congress.feature';
export { CongressModule } from './congress.module';
export { AddEntry } from './entries/entry.commands';
export { SetUpCongress } from './set-up/set-up.commands';
export { CongressReader, type SectionOfCongress } from './views/congress-reader';
