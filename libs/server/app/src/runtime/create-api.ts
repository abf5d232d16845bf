import cookie from '@fastify/cookie';
import type { DynamicModule } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { DocumentBuilder, SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import { Database } from '@scorebook/event-store';
import {
  ClubConfig,
  ProblemFilter,
  queueDownloads,
  readBodies,
  sendProblem,
  serveWebApp,
  setCommonHeaders,
  TrustedProxies,
  validationPipe,
} from '@scorebook/server-kernel';
import { Traffic } from '@scorebook/server-operations';
import { Gatekeeper } from '@scorebook/server-people';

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

export async function createApi(module: DynamicModule): Promise<NestFastifyApplication> {
  const proxies = new TrustedProxies();
  const adapter = new FastifyAdapter({
    // Open event streams would otherwise hold up a shutdown for ever.
    forceCloseConnections: true,
    frameworkErrors: sendProblem,
    trustProxy: (address: string) => proxies.includes(address),
  });
  const app = await NestFactory.create<NestFastifyApplication>(module, adapter, {
    logger: { log() {}, warn() {}, error: (...parts: unknown[]) => console.error(...parts.filter(Boolean)) },
    bodyParser: false,
    abortOnError: false,
  });
  const { trustedProxies = [], webRoot } = app.get(ClubConfig);
  proxies.add(trustedProxies);
  const fastify = app.getHttpAdapter().getInstance();
  app.setGlobalPrefix('api').useGlobalPipes(validationPipe()).useGlobalFilters(new ProblemFilter());
  await app.register(cookie);

  fastify.addHook('onRoute', ({ url, config }) => {
    if (url.startsWith('/api/') && !config?.access) throw new Error(`${url} does not say who may use it`);
  });
  app.get(Traffic).watch(fastify);
  setCommonHeaders(fastify);
  // Before the body is read, so that a stranger cannot make the server buffer an upload.
  const gatekeeper = app.get(Gatekeeper);
  fastify.addHook('onRequest', (request) => gatekeeper.admit(request));
  readBodies(fastify);
  queueDownloads(fastify, app.get(Database));

  let description: OpenAPIObject | undefined;
  fastify.get('/api/openapi.json', { config: { access: 'open' } }, async () => (description ??= describeApi(app)));
  if (webRoot) serveWebApp(app, webRoot);
  return app;
}
