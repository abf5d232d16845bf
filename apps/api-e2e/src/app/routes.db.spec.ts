import { ROUTES } from '@scorebook/contracts';
import { useClub } from '../testing/test-club';

const test = useClub();

it('serves every route of the contracts, and no other', async () => {
  const { paths } = await test.visitor().get<{ paths: Record<string, object> }>('openapi.json');
  const served = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace(/^\/api/, '')}`),
  );
  expect(served.sort()).toEqual(Object.keys(ROUTES).sort());
});
