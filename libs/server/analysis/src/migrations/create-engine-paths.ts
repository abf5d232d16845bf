import { ForwardMigration } from '@scorebook/event-store';

export class CreateEnginePaths extends ForwardMigration {
  readonly name = 'CreateEnginePaths1799000000374';
  readonly statements = [`CREATE TABLE engine_paths (kind text PRIMARY KEY, path text NOT NULL)`];
}
