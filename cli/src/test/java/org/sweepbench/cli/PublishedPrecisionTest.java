package org.sweepbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.junit.jupiter.api.Test;
import org.sweepbench.results.Results;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Estimate;
import org.sweepbench.results.stats.Race;

/** What the docs say of the published run's intervals, with each verdict, is what its raw results give. */
class PublishedPrecisionTest {
    private static final List<String> CLASSICS = List.of("bfs-deque", "dfs-recursive", "dfs-stack", "union-find");

    private final Results run =
            Results.read(List.of(Path.of("../results")), warning -> {}).get(0);
    private final Race main = Race.main(run);

    @Test
    void theRatiosOnEachBoard() throws IOException {
        double[] widths = run.cases().stream()
                .filter(of -> !of.contender().equals(run.reference()))
                .flatMap(of -> main.speedUp(of.contender(), run.reference(), of.task()).stream())
                .mapToDouble(Estimate::precision)
                .toArray();
        double median = StatUtils.percentile(widths, 50);
        double ninthOfTen = StatUtils.percentile(widths, 90);
        assertRow("the median within ±10%", percent(median) + ", of " + widths.length + " ratios", median <= 0.1);
        assertRow("nine in ten within ±20%", percent(ninthOfTen), ninthOfTen <= 0.2);
    }

    @Test
    void theMeanSpeedUps() throws IOException {
        Race ladder = new Race(
                run,
                run.cases().stream()
                        .filter(of -> run.ladder().contains(of.contender()))
                        .toList());
        List<Double> widths = Stream.of(main, ladder)
                .flatMap(race -> race.contenders().stream()
                        .filter(name -> !name.equals(run.reference()))
                        .map(name -> race.meanSpeedUp(name, run.reference())
                                .orElseThrow()
                                .precision()))
                .sorted()
                .toList();
        long narrow = widths.stream().filter(width -> width <= 0.04).count();
        assertRow(
                "within ±4%",
                narrow + " of " + widths.size() + " are; the widest is " + percent(widths.get(widths.size() - 1)),
                narrow == widths.size());
    }

    @Test
    void eachPairOfClassicsOnEachShape() throws IOException {
        List<Estimate> pairs = new ArrayList<>();
        for (Task task : main.commonTasks()) {
            for (int first = 0; first < CLASSICS.size(); first++) {
                for (String second : CLASSICS.subList(first + 1, CLASSICS.size())) {
                    pairs.add(main.speedUp(CLASSICS.get(first), second, task).orElseThrow());
                }
            }
        }
        long ranked = pairs.stream().filter(Estimate::differsFromOne).count();
        long close = pairs.stream()
                .filter(pair -> pair.isTie() && pair.high() <= 1.1 && pair.low() >= 1 / 1.1)
                .count();
        assertRow(
                "ranked, or shown to be within 10%",
                "of " + pairs.size() + " pairs, " + ranked + " are ranked and " + close + " within 10%",
                ranked + close == pairs.size());
    }

    private static void assertRow(String target, String measured, boolean met) throws IOException {
        assertThat(Files.readAllLines(Path.of("../docs/benchmarks.md")))
                .filteredOn(line -> line.contains("| " + target + " |"))
                .singleElement()
                .asString()
                .endsWith("| " + measured + " | " + (met ? "met" : "**missed**") + " |");
    }

    private static String percent(double share) {
        return String.format(Locale.ROOT, "±%.1f%%", 100 * share);
    }
}
