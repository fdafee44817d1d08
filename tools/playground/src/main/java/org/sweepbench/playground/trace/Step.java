package org.sweepbench.playground.trace;

/** One step of a trace: a cell, a range or a word, with all that followed from it. */
public final class Step {
    /** What a step does. Its hook is the text of the line of source that reports it. */
    enum Kind {
        READY(""),
        QUEUE_FIRST("observer.cellQueued("),
        TAKE("observer.cellTaken("),
        CALL("observer.callEntered("),
        RETURN("observer.callReturned("),
        SCAN_WALL("observer.cellScanned("),
        SCAN_ZERO("observer.cellScanned("),
        MEMBER("observer.memberRevealed("),
        CELL("observer.cellRevealed("),
        WINDOW("observer.windowFilled("),
        FIRST_SPAN("observer.spansStarted("),
        SEARCH("observer.rangeTaken("),
        HAND_OVER("observer.rangeHandedOver("),
        PACK("observer.packed(top, first"),
        TAKE_SEEDS("observer.seedsTaken("),
        FILL_WORD("observer.wordFilled("),
        SWEEP_WORD("observer.wordSwept("),
        CROSS_WORD("observer.wordCrossed("),
        FILL_ALIKE("observer.wordsFilled(band, 64 * block, last"),
        WRITE("observer.wroteEach("),
        DONE(""),
        OVERFLOW("observer.callEntered(");

        private final String hook;

        Kind(String hook) {
            this.hook = hook;
        }
    }

    /** The counters, as {@code Counters} defines them. */
    public record Counts(int reads, int writes, int frontier, int peakFrontier) {}

    final Kind kind;
    final Patch patch;
    int count; // of whatever its kind counts: cells queued, filled or revealed, or sets merged
    Counts counts = new Counts(0, 0, 0, 0);

    Step(Kind kind, Patch patch) {
        this.kind = kind;
        this.patch = patch;
    }

    /** The counters once the step is over. */
    public Counts counts() {
        return counts;
    }

    /** Text that is found in the line of source that reports this step, or nothing. */
    public String hook() {
        return kind.hook;
    }

    /** What the step does, for a strategy whose frontier goes by that name. */
    public String sentence(String frontier) {
        String place = patch.label();
        return switch (kind) {
            case READY -> "Ready to click " + place + ".";
            case QUEUE_FIRST -> "Reveal the clicked cell, " + place + ", and add it to the " + frontier + ".";
            case TAKE ->
                "Take " + place + " from the " + frontier
                        + (count == 0
                                ? ", and find no hidden zero around it."
                                : ", then reveal and add the " + some("hidden zero") + " around it.");
            case CALL -> "Call fill on " + place + ", which reveals it at depth " + counts.frontier() + ".";
            case RETURN -> "No hidden zero is left around " + place + ", so its call returns.";
            case SCAN_WALL -> "Read " + place + ", which is no hidden zero and joins no set.";
            case SCAN_ZERO ->
                "Read the zero at " + place
                        + (count == 0
                                ? ", which starts a set of its own."
                                : count == 1
                                        ? ", which joins its neighbour's set."
                                        : ", which merges " + some("set") + " into one.");
            case MEMBER -> "Reveal " + place + ", the next member of the clicked cell's set.";
            case CELL -> "Reveal " + place + " by itself, and look for a hidden zero around it.";
            case WINDOW ->
                "Read " + place + " into one word, and reveal the " + some("cell")
                        + " that the fill reaches inside its rim.";
            case FIRST_SPAN ->
                "Reveal the span of " + some("cell") + " through " + place + ", and stack any row beside it.";
            case SEARCH ->
                "Search " + place
                        + (count == 0
                                ? ", and find no hidden zero."
                                : ", and reveal the " + some("cell") + " of the spans that meet it.");
            case HAND_OVER -> "Spans no longer pay, so any hidden zero in " + place + " will seed the tiles.";
            case PACK -> "Pack the zeros of " + place + " into bits, a word for each column.";
            case TAKE_SEEDS -> "Take the seeds that spilled into " + place + ".";
            case FILL_WORD -> "Fill " + some("cell") + " of " + place + " at once, in one word.";
            case SWEEP_WORD ->
                "Coming back across a dense tile, fill " + some("cell") + " of " + place + " in one word.";
            case CROSS_WORD ->
                "A corridor runs straight through " + some("cell") + " of " + place + ", which are one word.";
            case FILL_ALIKE -> "The words of " + place + " are all alike, so one fill finds " + some("cell") + ".";
            case WRITE -> "Write the " + some("filled cell") + " of " + place + " back into the field.";
            case DONE ->
                count == 0
                        ? "Done: " + place + " is no hidden zero, so nothing changes."
                        : "Done: " + some("cell") + " revealed.";
            case OVERFLOW ->
                "The recursion overflowed the stack at depth " + counts.frontier() + ", and the click failed.";
        };
    }

    private String some(String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
