import type { Feature } from '@scorebook/server-kernel';
import { ComputerPlayer } from './computer-player';
import { PracticeModule } from './practice.module';

/** Matches against the computer. */
export const practiceFeature: Feature = { name: 'practice', modules: [PracticeModule], jobs: [ComputerPlayer] };
