const MOST_LINES_OF_A_BLOCK = 8;

/**
 * Where a solution handled the neighbour from which it should have reached a missed cell.
 *
 * A recording holds only reads and writes. One that recurses goes on from a cell right after writing it, by calls that
 * touch no cell themselves, so the rest of that block is shown. One that has a queue or a stack goes on later, where it
 * reads the cells around that neighbour.
 * @param {Replay} replay
 * @param {Field} field
 * @param {Listing[]} files
 * @returns {{ step: number, place: Place, deed: string } | undefined} nothing if no step wrote such a neighbour
 */
export function handlingOfGap({ gap, steps }, { cols }, files) {
  const from = gap?.from ?? -1;
  const written = steps.findIndex(([, , , , cells, values]) => values.length > 0 && cells.includes(from));
  if (written < 0) return undefined;
  const look = recurses(steps) ? [] : lookAround(from, cols, steps, written);
  // Either end of a look may belong to the cell that was handled before or after.
  const index = look[Math.floor(look.length / 2)] ?? written;
  const [file, line] = steps[index];
  const lines =
    look.length > 0
      ? look.filter((at) => steps[at][0] === file).map((at) => steps[at][1])
      : restOfBlock(files[file], line);
  const deed = look.length > 0 ? "look around" : "go on from";
  return { step: index + 1, place: { file: files[file], lines: [...new Set(lines)] }, deed };
}

/**
 * Whether some line runs at two depths of the call stack.
 * @param {Replay["steps"]} steps
 */
function recurses(steps) {
  const depths = new Map(steps.map(([file, line, depth]) => [`${file}:${line}`, depth]));
  return steps.some(([file, line, depth]) => depths.get(`${file}:${line}`) !== depth);
}

/**
 * The longest run of reads that takes only a cell's neighbours, and each of them once, as the index of each read's step.
 * @param {number} centre
 * @param {number} cols
 * @param {Replay["steps"]} steps
 * @param {number} start
 */
function lookAround(centre, cols, steps, start) {
  /** @param {number} cell */
  const isNear = (cell) =>
    Math.abs(Math.floor(cell / cols) - Math.floor(centre / cols)) <= 1 &&
    Math.abs((cell % cols) - (centre % cols)) <= 1;
  const reads = steps
    .flatMap(([, , , , cells, values], index) => (values.length > 0 ? [] : cells.map((cell) => ({ cell, index }))))
    .filter(({ cell, index }, at, all) => index >= start && cell !== centre && cell !== all[at - 1]?.cell);
  let [run, longest] = [reads.slice(0, 0), reads.slice(0, 0)];
  for (const read of reads) {
    const repeated = run.findIndex(({ cell }) => cell === read.cell);
    run = isNear(read.cell) ? [...run.slice(repeated + 1), read] : [];
    if (run.length > longest.length) longest = run;
  }
  return longest.map(({ index }) => index);
}

/**
 * The numbers of a line and of those after it in its block, going by their indents.
 * @param {Listing} file
 * @param {number} first
 */
function restOfBlock({ lines }, first) {
  /** @param {number} number */
  const indentOf = (number) => (lines[number - 1] ?? "").search(/\S/);
  const block = [first];
  for (let number = first + 1; number <= lines.length && block.length < MOST_LINES_OF_A_BLOCK; number++) {
    if (indentOf(number) >= 0 && indentOf(number) < indentOf(first)) break;
    if (/^\s*\w/.test(lines[number - 1] ?? "")) block.push(number);
  }
  return block;
}
