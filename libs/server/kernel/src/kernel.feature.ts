import {
  MerkleSubtreeEntity,
  merkleTree,
  ReceiptEntity,
  SigningKeyEntity,
  type Projection,
} from '@scorebook/event-store';
import type { Feature } from './features/feature';
import { tableWithSubjects } from './features/table';
import { kernelMessages } from './messages';
import { CreateClub } from './migrations/create-club';
import { CreateTextStamp } from './migrations/create-text-stamp';
import { ReceiptExpiry } from './receipt-expiry';
import { TextEntity } from './texts/text.entity';
import { TextStampEntity } from './views/text-stamp.entity';

/** Also declares the event store's tables, which the store itself migrates and backs up. `KernelModule` is added apart. */
export const kernelFeature: Feature = {
  name: 'kernel',
  modules: [],
  messages: kernelMessages,
  tables: [
    { ...tableWithSubjects(TextEntity), backup: true },
    { entity: TextStampEntity, personalData: 'none' },
    { entity: ReceiptEntity, personalData: 'expires' },
    { name: 'events', personalData: 'none' },
    { name: 'log_head', personalData: 'none' },
    { name: 'projection_checkpoints', personalData: 'none' },
    { name: 'process_checkpoints', personalData: 'none' },
    { name: 'relay_checkpoints', personalData: 'none' },
    { name: 'duties', personalData: 'none' },
    { entity: SigningKeyEntity, personalData: 'none' },
    { entity: MerkleSubtreeEntity, personalData: 'none' },
    { name: 'migrations', personalData: 'none' },
  ],
  migrations: [CreateClub, CreateTextStamp],
  projections: [(): Projection => merkleTree],
  jobs: [ReceiptExpiry],
};
