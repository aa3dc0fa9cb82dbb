/** Names for animals, borrowed from the plants and weather around them. */
import { scramble } from "./scramble.ts";
import type { SpeciesKey } from "./species.ts";

const words = (text: string): string[] => text.trim().split(/\s+/);

const ANIMAL_NAMES: Readonly<Record<SpeciesKey, readonly string[]>> = {
  rabbit: words(`
    Acorn Barley Basil Bean Bilberry Bracken Bramble Briar Burdock Caraway Catkin Chervil Chicory Clover Comfrey
    Cress Crocus Damson Dewdrop Dill Dock Fennel Fern Flax Heather Juniper Lovage Mallow Marigold Medlar Millet Mint
    Moss Nettle Nutmeg Oat Orris Parsley Parsnip Pebble Pippin Poppy Primrose Quince Radish Rush Rye Saffron Sage
    Sedge Sloe Sorrel Sprig Tansy Teasel Thistle Thyme Trefoil Turnip Vetch Willow Woodruff Yarrow`),
  wolf: words(`
    Alder Ash Aspen Basalt Birch Blizzard Cairn Cedar Cinder Comet Crag Drift Dusk Echo Ember Fell Flint Frost Gale
    Gorse Granite Hail Hemlock Jet Larch Mist Moor North Onyx Quartz Rain Ridge Rime Rowan Scree Shale Slate Sleet
    Smoke Spruce Squall Storm Tarn Thorn Thunder Tor Tundra Winter Yew`),
};

/** A name follows from the id, so it is never stored or sent. */
export function animalName(species: SpeciesKey, id: number, worldSeed: number): string {
  const names = ANIMAL_NAMES[species];
  return names[scramble(id ^ scramble(worldSeed)) % names.length];
}
