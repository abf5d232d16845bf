import type { Feature } from '@scorebook/server-kernel';
import { LadderModule } from './ladder.module';

/** The challenges and rungs of ladders. */
export const ladderFeature: Feature = { name: 'ladder', modules: [LadderModule] };
