import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { ApiHeader, ApiResponse } from '@nestjs/swagger';
import type { RouteContract } from '@scorebook/contracts';
import type { FastifyReply } from 'fastify';

const MINIMAL = 'return=minimal';
/** One of a list of preferences, with or without quotes and parameters (RFC 7240, section 2). */
const RETURN = /(?:^|,)\s*return\s*=\s*"?([\w-]*)/i;

type Lazy<Answer> = () => Answer | Promise<Answer>;

/** Works out only the answer that the caller asked for. Without `minimal`, the minimal answer is a 204. */
export type AsPreferred = <Full, Minimal = void>(
  full: Lazy<Full>,
  minimal?: Lazy<Minimal>,
) => Promise<Full | NoInfer<Minimal>>;

export function prefersMinimal(header: string | readonly string[] | undefined): boolean {
  return RETURN.exec(String(header ?? ''))?.[1] === 'minimal';
}

/** Gives `AsPreferred` to the handler of a route that declares a `minimal` answer. */
export const Prefer: () => ParameterDecorator = createParamDecorator((_: unknown, execution: ExecutionContext) => {
  const reply = execution.switchToHttp().getResponse<FastifyReply>();
  return async (full: Lazy<unknown>, minimal?: Lazy<unknown>): Promise<unknown> => {
    if (!prefersMinimal(reply.request.headers.prefer)) return full();
    const answer = await minimal?.();
    if (!minimal) void reply.status(204);
    void reply.header('preference-applied', MINIMAL);
    return answer;
  };
});

/** OpenAPI has one entry for each status. The full answer keeps the exact one, so a minimal body is listed as 2XX. */
export function describeMinimal(minimal: NonNullable<RouteContract['minimal']>): MethodDecorator[] {
  const schema = { type: 'string', enum: [MINIMAL] };
  const response = { description: `Done, under \`Prefer: ${MINIMAL}\``, headers: { 'Preference-Applied': { schema } } };
  return [
    ApiHeader({ name: 'Prefer', required: false, description: `\`${MINIMAL}\` asks for the short answer` }),
    ApiResponse(
      minimal === 'none' ? { ...response, status: 204 } : { ...response, status: '2XX', standardSchema: minimal },
    ),
  ];
}
