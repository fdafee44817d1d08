package org.sweepbench.results.stats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Case;
import org.sweepbench.results.Measurement;
import org.sweepbench.results.RaceKind;
import org.sweepbench.results.Results;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Lead.Standing;

class JudgeTest {
    private static final int RUNS = 400;

    /** A fork's luck is the same on all its boards, and some contenders have three times as much of it as others. */
    @ParameterizedTest
    @CsvSource({"8, 3, 0.03", "8, 6, 0.06", "8, 16, 0.15", "8, 3, 0.15", "2, 3, 0.15"})
    void identicalContendersAreRankedInAtMostOneRunOfTwenty(int contenders, int rounds, double noise) {
        Random random = new Random(1);
        long ranked = IntStream.range(0, RUNS)
                .mapToObj(run -> race(contenders, rounds, noise, 1, random))
                .filter(race -> Stream.concat(
                                Stream.of(race.overall()), race.tasks().stream().map(race::on))
                        .anyMatch(JudgeTest::ranksAny))
                .count();
        assertThat(ranked).isLessThanOrEqualTo(RUNS / 20);
    }

    @ParameterizedTest
    @CsvSource({"1.5, 0.03, AHEAD", "0.8, 0.01, BEHIND", "1.05, 0.001, LEVEL", "1.05, 0.2, UNCLEAR"})
    void aLeadMustBeOverATenthAndBeyondChance(double speed, double noise, Standing standing) {
        assertThat(race(8, 6, noise, speed, new Random(2))
                        .overall()
                        .lead("S0", "S1")
                        .orElseThrow()
                        .standing())
                .isEqualTo(standing);
    }

    private static boolean ranksAny(Ranking ranking) {
        List<String> fastestFirst = ranking.finishers();
        return IntStream.range(0, fastestFirst.size())
                .anyMatch(i -> fastestFirst.subList(0, i).stream()
                        .anyMatch(faster -> ranking.is(faster, Standing.AHEAD, fastestFirst.get(i))));
    }

    private static Race race(int contenders, int rounds, double noise, double speedOfTheFirst, Random random) {
        Map<Case, Measurement> timings = new LinkedHashMap<>();
        for (int i = 0; i < contenders; i++) {
            double[] luck =
                    DoubleStream.generate(random::nextGaussian).limit(rounds).toArray();
            for (String shape : List.of("open", "sparse", "critical")) {
                Map<String, Double> byRound = new TreeMap<>();
                for (int round = 0; round < rounds; round++) {
                    double log = noise * (i % 3 + 1) / 2 * (luck[round] + random.nextGaussian() / 2);
                    byRound.put("" + round, Math.exp(log) / (i == 0 ? speedOfTheFirst : 1));
                }
                Case of = new Task(Benchmark.LARGE_CLICK, shape, new Size(9, 9)).by("S" + i);
                Optional<Double> none = Optional.empty();
                timings.put(
                        of,
                        new Measurement(
                                of,
                                byRound.values().stream().map(List::of).toList(),
                                byRound,
                                none,
                                none,
                                none,
                                none,
                                false));
            }
        }
        Results results = new Results(null, Map.of(), "S0", timings, Map.of(), Map.of(), List.of(), List.of(), false);
        return new Race(results, RaceKind.MAIN, results.cases());
    }
}
