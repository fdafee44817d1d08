package org.sweepbench.runner.plan;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.workload.Size;

/**
 * What the user asked a comparison to race. An empty list or a null means that they did not choose.
 *
 * @param named the contenders that they named
 */
public record Choices(
        Scope scope,
        boolean peers,
        List<String> named,
        List<String> shapes,
        List<Size> sizes,
        @Nullable String reference) {
    /** How much to measure. */
    public enum Scope {
        QUICK,
        CLASSICS,
        FULL,
        HUGE
    }

    /** Every contender that they named, as the reference or otherwise. */
    public Stream<String> allNamed() {
        return Stream.concat(named.stream(), Stream.ofNullable(reference));
    }

    /** The contender that the others are paired with, in every heat that has it. */
    public String referenceOrBfs() {
        return Objects.requireNonNullElse(reference, Contenders.REFERENCE);
    }
}
