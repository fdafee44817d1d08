package org.sweepbench.results;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a run has found so far, apart from its timings.
 *
 * @param seconds how long it has run, over all its sittings; zero if that is not known
 */
public record RunLog(
        boolean complete,
        long seconds,
        List<Failure> failures,
        List<Counts> counts,
        List<Round> rounds,
        List<HotMethod> hotMethods) {
    public RunLog {
        failures = List.copyOf(failures);
        counts = List.copyOf(counts);
        rounds = List.copyOf(rounds);
        hotMethods = List.copyOf(hotMethods);
    }

    /** A case that could not be measured. */
    public record Failure(Case of, String cause) {}

    /**
     * One click's exact work, on the first board of its case. A figure is null where it is not known.
     *
     * @param peakFrontier for a solution, the depth of its recursion, if it has one
     * @param note what the figures leave out, as a phrase that follows the contender's name
     * @param peakBytes the most memory that the click needed at once beyond its board, stack included
     */
    public record Counts(
            Case of,
            @Nullable Long opened,
            @Nullable Long reads,
            @Nullable Long writes,
            @Nullable Long peakFrontier,
            @JsonSetter(nulls = Nulls.SET) @Nullable String note,
            @Nullable Long peakBytes) {

        public Counts withPeak(long bytes) {
            return new Counts(of, opened, reads, writes, peakFrontier, note, bytes);
        }

        public Counts withNote(String more) {
            return new Counts(
                    of, opened, reads, writes, peakFrontier, note == null ? more : note + ", and " + more, peakBytes);
        }
    }

    /** A method in which a profiler found a contender, and the share of its samples that did. */
    public record HotMethod(String contender, String method, double share) {}
}
