/** Fetches the art. Rejects with a message fit to show. */
export function loadImage(url: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.addEventListener("load", () => resolve(image));
    image.addEventListener("error", () => reject(new Error("The game's art did not load. Reload to try again.")));
    image.src = url;
  });
}
