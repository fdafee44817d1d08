import { contextOf, themeColour } from "../dom.js";

export const SHADES = 32;
export const DARK_INK = "#17202b";
const SET_COLOURS = ["#d9c7f2", "#b8e6c9", "#f9c9b6", "#f2e9a8", "#f6c1dc", "#b5e8ea", "#d5e6a8"];

/**
 * How a set is shown. Sets are named as a spreadsheet names its columns, so no two share a name.
 * @param {number} set its number, from 0
 */
export function lookOfSet(set) {
  let letters = "";
  for (let rest = set; rest >= 0; rest = Math.floor(rest / 26) - 1) {
    letters = String.fromCharCode(65 + (rest % 26)) + letters;
  }
  return { letters, colour: SET_COLOURS[set % SET_COLOURS.length] };
}

/** The theme's colours as pixels. The canvas itself parses and blends them. */
export function readPalette() {
  const context = contextOf(Object.assign(document.createElement("canvas"), { width: SHADES + 16, height: 1 }));
  const gradient = context.createLinearGradient(0, 0, SHADES, 0);
  gradient.addColorStop(0, themeColour("revealed-first"));
  gradient.addColorStop(1, themeColour("revealed-last"));
  const plain = ["hidden-zero", "packed", "number", "mine", "filled", "waiting", "chequer", "wall"].map(themeColour);
  context.fillStyle = gradient;
  context.fillRect(0, 0, SHADES, 1);
  [...plain, ...SET_COLOURS].forEach((colour, i) => {
    context.fillStyle = colour;
    context.fillRect(SHADES + i, 0, 1, 1);
  });
  const pixels = new Uint32Array(context.getImageData(0, 0, SHADES + 16, 1).data.buffer);
  const [hiddenZero, packed, number, mine, filled, waiting, chequer, wall, ...rest] = pixels.subarray(SHADES);
  const sets = rest.slice(0, SET_COLOURS.length);
  const revealed = pixels.subarray(0, SHADES);
  return {
    hiddenZero,
    packed,
    number,
    mine,
    filled,
    waiting,
    chequer,
    wall,
    sets,
    revealed,
    current: themeColour("current"),
    tile: themeColour("tile"),
    seed: themeColour("seed"),
  };
}
