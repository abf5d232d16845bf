import accepts from '@fastify/accepts';
import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { languageAmong, type Wording } from '@scorebook/messages';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Wordings } from '../language/wordings';

declare module 'fastify' {
  interface FastifyRequest {
    /** In the language that Accept-Language weighs highest. */
    readonly wording: Wording;
  }
}

export async function negotiateLanguage(fastify: FastifyInstance, wordings: Wordings): Promise<void> {
  await fastify.register(accepts);
  fastify.decorateRequest('wording', {
    getter() {
      return wordings.in(languageAmong(this.languages()));
    },
  });
}

/** Gives a handler the request's `Wording`. */
export const AcceptLanguage: () => ParameterDecorator = createParamDecorator(
  (_: unknown, execution: ExecutionContext) => execution.switchToHttp().getRequest<FastifyRequest>().wording,
);
