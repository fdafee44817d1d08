import { grouped } from "../dom.js";

/**
 * A strategy of the engine, which the page runs itself on any board.
 * @param {string} name
 * @param {Recording} recording
 * @param {PageData} data
 * @returns {Runner}
 */
export function tracedRunner(name, recording, data) {
  const files = [...Object.values(data.sources), ...data.sharedSources];
  const depth = grouped(recording.counts(recording.lastStep())[3]);
  return {
    name,
    recording,
    counterNames: ["frontier", "its peak"],
    plotName: "frontier",
    failure: recording.overflowed() ? "stack overflow" : "",
    remark: recording.overflowed()
      ? `this click overflows the browser's stack in ${name}, so that lane stops early. Every call that has not yet ` +
        "returned keeps its variables on the call stack, a small area of memory whose size is fixed. " +
        `It was full after ${depth} calls, long before the board was done`
      : "",
    landmarks: [],
    faultStep: recording.lastStep(),
    places(step) {
      /** @type {Map<Listing, number[]>} */
      const linesByFile = new Map();
      for (const [fileName, line] of recording.lines(step).map((site) => site.split(":"))) {
        const file = files.find((candidate) => candidate.name === fileName);
        if (file) linesByFile.set(file, [...(linesByFile.get(file) ?? []), file.hooks[line] ?? Number(line)]);
      }
      const places = Array.from(linesByFile, ([file, lines]) => ({ file, lines }));
      return places.length > 0 ? places : [{ file: data.sources[name], lines: [] }];
    },
  };
}
