import { Module } from '@nestjs/common';
import { IdentityModule } from '../identity/identity.module';
import { Listeners } from './listeners';
import { LiveController } from './live.controller';

@Module({ imports: [IdentityModule], controllers: [LiveController], providers: [Listeners], exports: [Listeners] })
export class LiveModule {}
