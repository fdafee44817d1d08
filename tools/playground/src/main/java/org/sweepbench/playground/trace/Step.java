package org.sweepbench.playground.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.sweepbench.platform.message.Text;

/** One step of a trace: a cell, a range or a word, with all that followed from it. */
public final class Step {
    /** What a step does. */
    public enum Kind {
        READY,
        QUEUE_FIRST,
        TAKE,
        CALL,
        RETURN,
        SCAN_WALL,
        SCAN_ZERO,
        MEMBER,
        WINDOW,
        HIDE_AGAIN,
        FIRST_SPAN,
        SEARCH,
        HAND_OVER,
        PACK,
        TAKE_SEEDS,
        FILL_WORD,
        SWEEP_WORD,
        CROSS_WORD,
        FILL_ALIKE,
        GIVE_BACK,
        DONE,
        OVERFLOW
    }

    /** The counters, as {@code Counters} defines them. */
    public record Counts(int reads, int writes, int frontier, int peakFrontier) {}

    final Kind kind;
    final Patch patch;
    final List<CallSite> reports = new ArrayList<>(2); // its calls of the observer
    final List<Patch> spilled = new ArrayList<>(0); // the seeds that it queued
    int count; // of whatever its kind counts: cells queued, filled or revealed, or sets merged
    Counts counts = new Counts(0, 0, 0, 0);

    Step(Kind kind, Patch patch) {
        this.kind = kind;
        this.patch = patch;
    }

    public Kind kind() {
        return kind;
    }

    /** The number of the cell that it works on, or of the first if there are several. */
    public int cell() {
        return patch.cells()[0];
    }

    /** How many times it made one set of two. */
    public int unions() {
        return kind == Kind.SCAN_ZERO ? count : 0;
    }

    /** The counters once the step is over. */
    public Counts counts() {
        return counts;
    }

    /** The lines of the engine that do its work, as {@code File.java:12}. Only the page knows them: see {@link CallStack}. */
    public List<String> lines() {
        return CallSite.linesOf(reports);
    }

    /** What the step does, for a strategy whose frontier goes by that name. */
    public String sentence(String frontier) {
        if (spilled.isEmpty()) {
            return deed(frontier);
        }
        return deed(frontier) + " The fill has reached the tile's edge, so it spills "
                + spilled.stream()
                        .map(seeds -> Text.count(seeds.cells().length, "seed") + " into " + seeds.label())
                        .collect(Collectors.joining(", and "))
                + ".";
    }

    private String deed(String frontier) {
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
            case WINDOW ->
                "Read " + place + " into one word, and reveal the " + some("cell")
                        + " that the fill reaches inside its rim.";
            case HIDE_AGAIN ->
                "The opening is too large for windows, so hide " + some("cell") + " again for the next method.";
            case FIRST_SPAN ->
                "Reveal the span of " + some("cell") + " through " + place + ", and stack any row beside it.";
            case SEARCH ->
                "Search " + place
                        + (count == 0
                                ? ", and find no hidden zero."
                                : ", and reveal the " + some("cell") + " of the spans that meet it.");
            case HAND_OVER ->
                "Spans no longer pay, so any hidden zero in " + place
                        + " becomes a seed, from which the tiles are filled.";
            case PACK -> "Pack the zeros of " + place + " into bits, a word for each column, and claim them all.";
            case TAKE_SEEDS ->
                "Take the " + Text.count(patch.cells().length, "seed") + " that spilled into " + place
                        + ". The fill goes on from any that is a hidden zero.";
            case FILL_WORD -> "Fill " + some("cell") + " of " + place + " at once, in one word.";
            case SWEEP_WORD ->
                "After going there and back across a dense tile, fill " + some("cell") + " of " + place
                        + " in one word.";
            case CROSS_WORD ->
                "A corridor runs straight through " + some("cell") + " of " + place + ", which are one word.";
            case FILL_ALIKE -> "The words of " + place + " are all alike, so one fill finds " + some("cell") + ".";
            case GIVE_BACK ->
                "Keep the " + some("filled cell") + " of " + place + " revealed, and give back any other zero.";
            case DONE ->
                count == 0
                        ? "Done: " + place + " is no hidden zero, so nothing changes."
                        : "Done: " + some("cell") + " revealed.";
            case OVERFLOW ->
                "The recursion overflowed the stack at depth " + counts.frontier()
                        + ": no room was left for another call, so the click failed.";
        };
    }

    private String some(String noun) {
        return Text.count(count, noun);
    }
}
