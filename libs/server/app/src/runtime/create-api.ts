import cookie from '@fastify/cookie';
import type { DynamicModule } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { DocumentBuilder, SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import {
  negotiateLanguage,
  ProblemFilter,
  queueDownloads,
  readBodies,
  sendProblem,
  sendSharedAnswers,
  serveWebApp,
  setCommonHeaders,
  Wordings,
  type ClubConfig,
} from '@scorebook/server-kernel';
import { Traffic } from '@scorebook/server-operations';
import { Gatekeeper } from '@scorebook/server-people';
import { Arrivals } from '@scorebook/server-play';
import type { FastifyReply, FastifyRequest } from 'fastify';

function describeApi(app: NestFastifyApplication): OpenAPIObject {
  const header = new DocumentBuilder()
    .setTitle('Scorebook')
    .setVersion('1')
    .setDescription(
      '`x-access` says who may use a route: anyone (open), anyone unless the club requires sign-in (reader), or a role.',
    )
    .addBearerAuth({ type: 'http', scheme: 'bearer', bearerFormat: 'SCOREBOOK_ADMIN_TOKEN' })
    .addSecurityRequirements('bearer');
  return SwaggerModule.createDocument(app, header.build());
}

export async function createApi(
  module: DynamicModule,
  { trustedProxies = [], webRoot }: ClubConfig,
): Promise<NestFastifyApplication> {
  const adapter = new FastifyAdapter({
    // Open event streams would otherwise hold up a shutdown for ever.
    forceCloseConnections: true,
    // These come before routing, when no plugin has read the request's language.
    frameworkErrors: (error: Error, request: FastifyRequest, reply: FastifyReply) =>
      sendProblem(error, request, reply, app.get(Wordings).in('en')),
    // Anyone else could name any address in X-Forwarded-For, and so escape the sign-in limits.
    trustProxy: [...trustedProxies],
  });
  const app: NestFastifyApplication = await NestFactory.create<NestFastifyApplication>(module, adapter, {
    logger: { log() {}, warn() {}, error: (...parts: unknown[]) => console.error(...parts.filter(Boolean)) },
    bodyParser: false,
    abortOnError: false,
  });
  const fastify = app.getHttpAdapter().getInstance();
  app.setGlobalPrefix('api').useGlobalFilters(new ProblemFilter());
  await app.register(cookie);
  await negotiateLanguage(fastify, app.get(Wordings));

  fastify.addHook('onRoute', ({ url, config }) => {
    if (url.startsWith('/api/') && !config?.access) throw new Error(`${url} does not say who may use it`);
  });
  app.get(Traffic).watch(fastify);
  app.get(Arrivals).watch(fastify);
  setCommonHeaders(fastify);
  sendSharedAnswers(fastify);
  // Before the body is read, so that a stranger cannot make the server buffer an upload.
  const gatekeeper = app.get(Gatekeeper);
  fastify.addHook('onRequest', (request) => gatekeeper.admit(request));
  readBodies(fastify);
  queueDownloads(fastify);

  let description: OpenAPIObject | undefined;
  fastify.get('/api/openapi.json', { config: { access: 'open' } }, async () => (description ??= describeApi(app)));
  if (webRoot) serveWebApp(app, webRoot);
  return app;
}
