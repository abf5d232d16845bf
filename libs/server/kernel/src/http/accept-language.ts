import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { Language } from '../language/language';

const RANGE = /^\s*(en|hu)(?:-[\w-]+)?\s*(?:;\s*q=([\d.]+)\s*)?$/;

/** The one of ours that Accept-Language weighs highest, and English if it names neither. */
export function languageOf({ headers }: Pick<FastifyRequest, 'headers'>): Language {
  const wanted = (headers['accept-language'] ?? '')
    .toLowerCase()
    .split(',')
    .flatMap((range) => {
      const [, language, weight = '1'] = RANGE.exec(range) ?? [];
      return language && Number(weight) > 0 ? { language, weight: Number(weight) } : [];
    });
  return wanted.sort((first, second) => second.weight - first.weight)[0]?.language === 'hu' ? 'hu' : 'en';
}

/** Gives a handler the `Language` to word its answer in. */
export const AcceptLanguage: () => ParameterDecorator = createParamDecorator(
  (_: unknown, execution: ExecutionContext) => languageOf(execution.switchToHttp().getRequest<FastifyRequest>()),
);
