import jsQR from 'jsqr';
import type { Locator } from 'playwright-core';

/** Decodes a QR code from a screenshot, so that it is read as it is shown. */
export async function scan(code: Locator): Promise<string | undefined> {
  const bytes = [...(await code.screenshot())];
  const { width, height, grey } = await code.page().evaluate(async (png) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, image.width, image.height);
    return { width: image.width, height: image.height, grey: data.filter((_, index) => index % 4 === 0).join() };
  }, bytes);
  const pixels = grey.split(',').flatMap((value) => [+value, +value, +value, 255]);
  return jsQR(Uint8ClampedArray.from(pixels), width, height, { inversionAttempts: 'dontInvert' })?.data;
}
