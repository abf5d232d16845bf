import { randomBytes } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { unzipSync } from 'fflate';
import { zipOf } from './site-zip';

it('holds each file whole, and the manifest', async () => {
  const large = randomBytes(100_000);
  const zip = await zipOf(async (sink) => {
    await sink({ path: 'a/large', bytes: large });
    await sink({ path: 'empty', bytes: new Uint8Array() });
  });
  const files = unzipSync(await buffer(zip));
  expect(Object.keys(files)).toEqual(['a/large', 'empty', 'scorebook-site.json']);
  expect(large.equals(files['a/large']!)).toBe(true);
});

it('stops the making when the reader hangs up', async () => {
  let making!: Promise<void>;
  const zip = await zipOf((sink) => {
    making = (async () => {
      for (let count = 0; count < 100; count++) await sink({ path: `${count}`, bytes: randomBytes(100_000) });
    })();
    return making;
  });
  zip.destroy();
  await expect(making).rejects.toMatchObject({ name: 'AbortError' });
});
