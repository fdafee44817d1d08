package org.sweepbench.results;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One case's timings.
 *
 * @param forks for each fork, each iteration's nanoseconds for one operation
 * @param cells how many cells an operation revealed, if that was recorded
 * @param bytes how many bytes an operation allocated, if that was measured
 */
public record Measurement(Case of, List<List<Double>> forks, OptionalDouble cells, OptionalDouble bytes) {
    public double[] forkMeans() {
        return forks.stream()
                .mapToDouble(fork ->
                        fork.stream().mapToDouble(Double::doubleValue).average().orElseThrow())
                .toArray();
    }

    public double nanos() {
        return Arrays.stream(forkMeans()).average().orElseThrow();
    }

    public OptionalDouble nanosPerCell() {
        return cells.stream().map(count -> nanos() / count).findAny();
    }

    /** The same case, measured again. A copy of a run that was later resumed repeats its forks, which count once. */
    Measurement pooledWith(Measurement other) {
        return new Measurement(
                of,
                Stream.concat(forks.stream(), other.forks.stream().filter(fork -> !forks.contains(fork)))
                        .toList(),
                cells,
                bytes.isPresent() ? bytes : other.bytes);
    }

    /** The time of this and another operation together. Pairing their forks keeps the noise of both. */
    Measurement plus(Measurement other) {
        double[] ours = forkMeans();
        double[] theirs = other.forkMeans();
        return new Measurement(
                of,
                IntStream.range(0, Math.min(ours.length, theirs.length))
                        .mapToObj(fork -> List.of(ours[fork] + theirs[fork]))
                        .toList(),
                cells,
                OptionalDouble.empty());
    }
}
