package org.sweepbench.results;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * One case's timings.
 *
 * @param forks for each fork, each iteration's nanoseconds for one operation
 * @param byRound the mean of each fork that ran in a {@link Round}, by when that round started
 * @param cells how many cells an operation revealed, if that was recorded
 * @param bytes how many bytes an operation allocated, if that was measured
 * @param gcShare the share of its time for which a collector stopped it, if that was measured
 * @param threads how many threads an operation started, if that was measured
 * @param unsettled whether most of its forks were measured while their JIT was still at work
 */
public record Measurement(
        Case of,
        List<List<Double>> forks,
        Map<String, Double> byRound,
        Optional<Double> cells,
        Optional<Double> bytes,
        Optional<Double> gcShare,
        Optional<Double> threads,
        boolean unsettled) {
    public double[] forkMeans() {
        return forks.stream()
                .mapToDouble(fork ->
                        fork.stream().mapToDouble(Double::doubleValue).average().orElseThrow())
                .toArray();
    }

    /** The case's one time: the mean over its forks. */
    public double nanos() {
        return Arrays.stream(forkMeans()).average().orElseThrow();
    }

    public Optional<Double> nanosPerCell() {
        return cells.map(count -> nanos() / count);
    }

    /** The same timings, with each fork tied to its round. */
    public Measurement in(List<Round> rounds) {
        List<Round> own =
                rounds.stream().filter(round -> round.cases().contains(of)).toList();
        double[] means = forkMeans();
        Map<String, Double> tied = new TreeMap<>();
        IntStream.range(0, Math.min(own.size(), means.length))
                .forEach(i -> tied.put(own.get(i).started(), means[i]));
        return new Measurement(of, forks, tied, cells, bytes, gcShare, threads, unsettled);
    }

    /** The same case, measured again. A copy of a run that was later resumed repeats its forks, which count once. */
    public Measurement pooledWith(Measurement other) {
        Map<String, Double> rounds = new TreeMap<>(byRound);
        rounds.putAll(other.byRound);
        List<List<Double>> all = new ArrayList<>(forks);
        other.forks.stream().filter(fork -> !forks.contains(fork)).forEach(all::add);
        Optional<Double> knownBytes = bytes.or(other::bytes);
        return new Measurement(of, all, rounds, cells, knownBytes, gcShare, threads, unsettled || other.unsettled);
    }

    /** The time of this and another operation together. Pairing their forks keeps the noise of both. */
    Measurement plus(Measurement other) {
        double[] ours = forkMeans();
        double[] theirs = other.forkMeans();
        Map<String, Double> rounds = new TreeMap<>(byRound);
        rounds.keySet().retainAll(other.byRound.keySet());
        rounds.replaceAll((round, nanos) -> nanos + other.byRound.getOrDefault(round, 0.0));
        List<List<Double>> sums = IntStream.range(0, Math.min(ours.length, theirs.length))
                .mapToObj(fork -> List.of(ours[fork] + theirs[fork]))
                .toList();
        Optional<Double> unknown = Optional.empty();
        return new Measurement(of, sums, rounds, cells, unknown, unknown, threads, unsettled || other.unsettled);
    }
}
