/** Decoders for geotiff.js that stop at a block's stated size. Its own would unpack a small file into any amount. */
import { inflateSync } from "node:zlib";
import { addDecoder, BaseDecoder } from "geotiff";
import { ZSTDDecoder } from "zstddec";

export const DEFLATE = [8, 32946];
export const ZSTANDARD = 50000;

const zstandard = new ZSTDDecoder();

function bounded(unpack: (packed: Uint8Array, maxBytes: number) => Uint8Array): typeof BaseDecoder {
  return class extends BaseDecoder {
    override decodeBlock(packed: ArrayBufferLike): ArrayBufferLike {
      const { tileWidth, tileHeight, bitsPerSample } = this.parameters;
      const bits = typeof bitsPerSample === "number" ? [bitsPerSample] : Array.from(bitsPerSample);
      const pixelBytes = Math.ceil(bits.reduce((sum, each) => sum + each) / 8);
      return new Uint8Array(unpack(new Uint8Array(packed), tileWidth * tileHeight * pixelBytes)).buffer;
    }
  };
}

/** A strip may claim more rows than the image has. */
const blockOf: Parameters<typeof addDecoder>[2] = async (tags) => {
  const [width = 0, height = 0] = [tags.getValue("ImageWidth"), tags.getValue("ImageLength")];
  const isTiled = !tags.hasTag("StripOffsets");
  return {
    tileWidth: isTiled ? (tags.getValue("TileWidth") ?? 0) : width,
    tileHeight: isTiled
      ? (tags.getValue("TileLength") ?? 0)
      : Math.min(height, tags.getValue("RowsPerStrip") || height),
    planarConfiguration: tags.getValue("PlanarConfiguration") ?? 1,
    bitsPerSample: (await tags.loadValue("BitsPerSample")) ?? 1,
    predictor: (await tags.loadValue("Predictor")) ?? 1,
  };
};

addDecoder(
  DEFLATE,
  async () => bounded((packed, maxOutputLength) => inflateSync(packed, { maxOutputLength })),
  blockOf,
);
addDecoder(
  ZSTANDARD,
  async () => {
    await zstandard.init();
    return bounded((packed, maxBytes) => zstandard.decode(packed, maxBytes));
  },
  blockOf,
);
