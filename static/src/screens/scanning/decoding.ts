// The one place that knows which library finds a QR code in a picture.

type Picture = HTMLVideoElement | ImageBitmap;

let canvas: HTMLCanvasElement | undefined;

/**
 * Finds a QR code's text, or null. It scales the picture to `side` pixels and tries for about `ms`.
 */
export async function textIn(picture: Picture, side: number, ms: number): Promise<string | null> {
  // The decoder is in app.js. Importing it only here spares the app's start from building its
  // tables.
  const { default: decodeQR } = await import("./decoder");
  const [width, height] =
    "videoWidth" in picture
      ? [picture.videoWidth, picture.videoHeight]
      : [picture.width, picture.height];
  canvas ??= document.createElement("canvas");
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!width || !height || !context) return null;
  const scale = Math.min(1, side / Math.max(width, height));
  canvas.width = Math.ceil(width * scale);
  canvas.height = Math.ceil(height * scale);
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  const image = context.getImageData(0, 0, canvas.width, canvas.height);
  // The night theme's codes are black on red, which is too dark once turned to grey. So each pixel
  // takes its brightest channel.
  const { data } = image;
  for (let at = 0; at < data.length; at += 4) {
    const brightest = Math.max(data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0);
    data[at] = data[at + 1] = data[at + 2] = brightest;
  }
  try {
    return decodeQR(image, { effort: Number.POSITIVE_INFINITY, timeLimit: ms });
  } catch {
    return null;
  }
}
