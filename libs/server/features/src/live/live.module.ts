import { Module } from '@nestjs/common';
import { IdentityModule } from '../identity/identity.module';
import { LiveController } from './live.controller';

@Module({ imports: [IdentityModule], controllers: [LiveController] })
export class LiveModule {}
