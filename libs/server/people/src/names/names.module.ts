import { Global, Module } from '@nestjs/common';
import { People } from './people';

/** Global, since nearly every answer shows names. */
@Global()
@Module({ providers: [People], exports: [People] })
export class NamesModule {}
