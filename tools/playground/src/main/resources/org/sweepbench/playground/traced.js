import { grouped } from "./dom.js";

/**
 * A strategy of the engine, which the page runs itself on any board.
 * @param {string} name
 * @param {Recording} recording
 * @param {Listing[]} files its own first
 * @returns {Runner}
 */
export function tracedRunner(name, recording, files) {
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
    place(step) {
      const hooks = recording.hooks(step);
      // A step that goes on in another file, as a union does, is shown there.
      const file = files.find((candidate) => hooks.slice(-1).some((hook) => hook in candidate.hooks)) ?? files[0];
      return { file, lines: hooks.filter((hook) => hook in file.hooks).map((hook) => file.hooks[hook]) };
    },
  };
}
