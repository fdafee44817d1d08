package org.sweepbench.playground.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.sweepbench.platform.message.Text;

/** One step of a trace: a cell, a range or a word, with all that followed from it. */
public final class Step {
    /** What a step does, as a sentence with gaps. A gap such as "{n cell}" is for the step's count: "3 cells". */
    public enum Kind {
        READY("Ready to click {place}."),
        QUEUE_FIRST("Reveal the clicked cell, {place}, and add it to the {frontier}."),
        TAKE(
                "Take {place} from the {frontier}, and find no hidden zero around it.",
                "Take {place} from the {frontier}, then reveal and add the {n hidden zero} around it."),
        CALL("Call fill on {place}, which reveals it at depth {depth}."),
        RETURN("No hidden zero is left around {place}, so its call returns."),
        SCAN_WALL("Read {place}, which is no hidden zero and joins no set."),
        SCAN_ZERO(
                "Read the zero at {place}, which starts a set of its own.",
                "Read the zero at {place}, which joins its neighbour's set.",
                "Read the zero at {place}, which merges {n set} into one."),
        MEMBER("Reveal {place}, the next member of the clicked cell's set."),
        WINDOW(
                "Read {place} into one word, and judge that another method will be faster.",
                "Read {place} into one word, and reveal the {n cell} that the fill reaches inside its rim."),
        HIDE_AGAIN("Windows no longer pay, so hide {n cell} again for the next method."),
        FIRST_SPAN("Reveal the span of {n cell} through {place}, and stack any row beside it."),
        SEARCH(
                "Search {place}, and find no hidden zero.",
                "Search {place}, and reveal the {n cell} of the spans that meet it."),
        HAND_OVER(
                "Spans no longer pay, so any hidden zero in {place} becomes a seed, from which the tiles are filled."),
        PACK("Pack the zeros of {place} into bits, a word for each column, and claim them all."),
        TAKE_SEEDS("Take the {n seed} that spilled into {place}. The fill goes on from any that is a hidden zero."),
        FILL_WORD("Fill {n cell} of {place} at once, in one word."),
        SWEEP_WORD("After going there and back across a dense tile, fill {n cell} of {place} in one word."),
        CROSS_WORD("A corridor runs straight through {n cell} of {place}, which are one word."),
        FILL_ALIKE("The words of {place} are all alike, so one fill finds {n cell}."),
        GIVE_BACK("Keep the {n filled cell} of {place} revealed, and give back any other zero."),
        DONE("Done: {place} is no hidden zero, so nothing changes.", "Done: {n cell} revealed."),
        OVERFLOW(
                "The recursion overflowed the stack at depth {depth}: no room was left for another call, so the click failed.");

        @SuppressWarnings("ImmutableEnumChecker") // nothing writes to it
        private final String[] sentences;

        /** The sentences are for a count of 0, of 1, and so on. The last serves for every larger count too. */
        Kind(String... sentences) {
            this.sentences = sentences;
        }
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

    /** What the step does, for a strategy whose frontier goes by that name. */
    String sentence(String frontier) {
        String deed = kind.sentences[Math.min(count, kind.sentences.length - 1)]
                .replaceAll("\\{n ([a-z ]+)\\}", Text.count(count, "$1"))
                .replace("{place}", patch.label())
                .replace("{frontier}", frontier)
                .replace("{depth}", Integer.toString(counts.frontier()));
        String spills = spilled.stream()
                .map(seeds -> Text.count(seeds.cells().length, "seed") + " into " + seeds.label())
                .collect(Collectors.joining(", and "));
        return spilled.isEmpty() ? deed : deed + " The fill has reached the tile's edge, so it spills " + spills + ".";
    }
}
