import { Module } from '@nestjs/common';
import { IdentityModule } from '@scorebook/server-people';
import { Listeners } from './listeners';
import { LiveController } from './live.controller';

@Module({ imports: [IdentityModule], controllers: [LiveController], providers: [Listeners], exports: [Listeners] })
export class LiveModule {}
