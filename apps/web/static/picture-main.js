/** @file Inside the Web Worker that reads screenshots. It is sent its module, and then a picture. */

import { initSync, read_picture } from "./picture.js";

/** An iPhone has no canvas of more than 16 million pixels, so a picture is copied in strips. */
const STRIP_PIXELS = 4_000_000;

/** @param {import("./thread.js").News} news */
const send = (news) => postMessage(news);

/** @param {MessageEvent<WebAssembly.Module | { picture: File }>} event */
onmessage = ({ data }) => {
  if (!("picture" in data)) initSync({ module: data });
  else
    read(data.picture).then(
      (result) => send({ result }),
      (error) => send({ fault: error.message }),
    );
};

/** Gives no bytes if the browser cannot decode it. @param {File} picture */
async function read(picture) {
  const bitmap = await createImageBitmap(picture).catch(() => undefined);
  if (!bitmap) return new Uint8Array();
  const { width, height } = bitmap;
  const rgba = new Uint8Array(4 * width * height);
  const step = Math.ceil(STRIP_PIXELS / width);
  for (let top = 0; top < height; top += step) {
    const rows = Math.min(step, height - top);
    const canvas = new OffscreenCanvas(width, rows).getContext("2d", { willReadFrequently: true });
    canvas?.drawImage(bitmap, 0, -top);
    rgba.set(canvas?.getImageData(0, 0, width, rows).data ?? [], 4 * width * top);
  }
  bitmap.close();
  return read_picture(rgba, width, height);
}
