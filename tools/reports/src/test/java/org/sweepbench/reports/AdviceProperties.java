package org.sweepbench.reports;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;

/** Whatever a run measured, the advice of its report is what the report's own figures give. */
class AdviceProperties extends RandomRuns {
    private static final List<String> SIMPLEST_FIRST =
            List.of("bfs-deque", "union-find", "scanline", "adaptive", "Mine");

    private static final Pattern ROW = Pattern.compile("\\| one click, (\\S+) \\S+ \\| (\\S+) \\|");
    private static final Pattern HEADLINE = Pattern.compile("For one click, [^*]*, use (\\S+)\\.\\*\\*");
    private static final Pattern INTERVAL = Pattern.compile("\\(([\\d.,]+)–([\\d.,]+)\\)");

    @Property(tries = 30, seed = "1")
    void theAdviceIsTheFastestOrASimplerOneThatIsShownToBeClose(@ForAll long seed) {
        Path run = randomRun(new Random(seed));
        String report = report(run);
        Matcher headline = HEADLINE.matcher(report);

        assertThat(headline.find()).isTrue();
        assertSupported(run, headline.group(1), SHAPES);
        assertThat(ROW.matcher(report).results())
                .hasSameSizeAs(SHAPES)
                .allSatisfy(row -> assertSupported(run, row.group(2), List.of(row.group(1))));
        assertThat(INTERVAL.matcher(report).results())
                .allMatch(ends -> number(ends.group(2)) / number(ends.group(1)) < 4.1);
    }

    /** It works from the CSV's times alone, and shares no statistics with the product. */
    private void assertSupported(Path run, String choice, List<String> shapes) {
        Map<String, double[]> logs = new HashMap<>();
        List<String> times = column("fork_means_ns");
        List<String> contenders = column("strategy");
        List<String> boards = column("shape");
        for (int row = 0; row < times.size(); row++) {
            String[] forks = times.get(row).split(" ", -1);
            double[] sums = logs.computeIfAbsent(contenders.get(row), name -> new double[forks.length]);
            for (int fork = 0; shapes.contains(boards.get(row)) && fork < forks.length; fork++) {
                sums[fork] += Math.log(number(forks[fork])) / shapes.size();
            }
        }
        String fastest = Collections.min(SIMPLEST_FIRST, Comparator.comparing(name -> StatUtils.mean(logs.get(name))));
        String expected = SIMPLEST_FIRST.stream()
                .filter(name -> mostLag(logs.get(name), logs.get(fastest)) <= Math.log(1.1))
                .findFirst()
                .orElseThrow();

        Statistics.label("choice").collect(expected.equals(fastest) ? "fastest" : "simpler");
        Statistics.label("choice").coverage(seen -> seen.check("simpler").count(count -> count > 3));
        assertThat(choice).as(run + " on " + shapes).isEqualTo(expected);
    }

    private static double mostLag(double[] logs, double[] fastest) {
        double[] lags = MathArrays.ebeSubtract(logs, fastest);
        return StatUtils.mean(lags)
                + new TDistribution(lags.length - 1).inverseCumulativeProbability(0.975)
                        * Math.sqrt(StatUtils.variance(lags) / lags.length);
    }

    /** The contenders are level or far apart, and the run is quiet or very noisy. */
    private Path randomRun(Random random) {
        int rounds = 2 + random.nextInt(6);
        double noise = List.of(0.01, 0.05, 0.6).get(random.nextInt(3));
        return randomRun(random, List.of(SIMPLEST_FIRST), rounds, noise, List.of(1.0, 1.03, 1.15, 27.0));
    }
}
