package org.sweepbench.playground.trace;

/**
 * How the page introduces a strategy.
 *
 * @param frontier what it calls the things that wait
 */
public record Blurb(String idea, String frontier) {
    public static Blurb of(String strategy) {
        return switch (strategy) {
            case "bfs-deque" -> new Blurb("A wave, one cell at a time", "queue");
            case "dfs-recursive" -> new Blurb("One chain of calls, as deep as it can go", "call stack");
            case "dfs-stack" -> new Blurb("Always on from the newest cell", "stack");
            case "union-find" -> new Blurb("Label every opening, then reveal one", "sets");
            case "scanline" -> new Blurb("A whole span of a row at a time", "stack of ranges");
            case "bitboard" -> new Blurb("A word of up to 64 rows at a time", "queue of seeds");
            case "adaptive" -> new Blurb("8×8 windows, then spans, then words", "ranges, then seeds");
            default -> new Blurb("", "frontier");
        };
    }
}
