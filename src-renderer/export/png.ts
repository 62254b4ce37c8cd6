import { svgFile } from '@core/diagram/svg';
import type { Element } from '@core/markup/element';
import type { Picture } from '../workspace/export-file';

const SHARP_SCALE = 2;
/** Past these, a browser's canvas silently stays empty. */
const MOST = { side: 16_000, pixels: 64_000_000 };

export async function pngOf(svg: Element): Promise<Picture> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svgFile(svg)], { type: 'image/svg+xml' }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));

  const { width, height } = image;
  const scale = Math.min(
    SHARP_SCALE,
    MOST.side / Math.max(width, height),
    Math.sqrt(MOST.pixels / (width * height)),
  );
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(width * scale);
  canvas.height = Math.ceil(height * scale);
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return { base64: canvas.toDataURL('image/png').split(',')[1]! };
}
