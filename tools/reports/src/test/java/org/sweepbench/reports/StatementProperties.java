package org.sweepbench.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.sweepbench.bench.contender.Classic;
import org.sweepbench.bench.contender.Contenders;

/** Whatever a run measured, no sentence or bold mark of its report disagrees with a table. It reads only the report's text. */
class StatementProperties extends RandomRuns {
    private static final List<String> STRATEGIES =
            List.of("bfs-deque", "dfs-recursive", "dfs-stack", "union-find", "adaptive", "parallel", "Mine");

    private static final String NAME = "([Tt]he stack|[\\w-]+)";
    // Three digits are shown of each of two times.
    private static final double ROUNDING = 1.011;

    private String report;
    private Map<String, Double> times;

    @Property(tries = 60, seed = "1")
    void noStatementDisagreesWithATable(@ForAll long seed) {
        report = report(randomRun(new Random(seed)));
        times = new LinkedHashMap<>();
        rowsOf("The ranking").forEach(row -> times.put(row.get(0), number(row.get(1))));
        assertThat(List.copyOf(times.values())).hasSize(STRATEGIES.size() + 1).isSorted();

        check(
                "slower",
                NAME + " is ([\\d.]+) times slower than " + NAME,
                found -> assertThat(timeOf(found.group(1)) / timeOf(found.group(3)))
                        .isGreaterThan(1.1 / ROUNDING)
                        .isCloseTo(number(found.group(2)), withinPercentage(6)),
                10);
        check(
                "fastest",
                "64, " + NAME + " is the fastest classic",
                found -> assertThat(Contenders.CLASSICS)
                        .filteredOn(name -> times.get(name) * ROUNDING < 1.1 * timeOf(found.group(1)))
                        .hasSize(1),
                3);
        check(
                "level",
                "64, ([^*]+) are level",
                found -> assertThat(found.group(1).split(", | and ", -1))
                        .allMatch(name -> timeOf(name)
                                <= 1.1
                                        * ROUNDING
                                        * Contenders.CLASSICS.stream()
                                                .mapToDouble(times::get)
                                                .min()
                                                .orElseThrow()),
                3);
        check(
                "ahead of all",
                "use (\\S+)\\.\\*\\*.*It is ahead of every other",
                found -> assertThat(STRATEGIES)
                        .filteredOn(name -> times.get(name) * ROUNDING < 1.1 * timeOf(found.group(1)))
                        .containsExactly(found.group(1)),
                1);
        check(
                "not ahead",
                "use (\\S+)\\.\\*\\*.*not shown to be ahead of ([^.]+)\\.",
                found -> assertThat(STRATEGIES)
                        .filteredOn(name -> !name.equals(found.group(1))
                                && times.get(name) * ROUNDING < 1.1 * timeOf(found.group(1)))
                        .allMatch(found.group(2)::contains),
                10);
        check(
                "a level cell",
                "level: \\S+ \\(([\\d.]+)–([\\d.]+)\\)",
                found -> assertThat(List.of(number(found.group(1)), number(found.group(2))))
                        .allMatch(end -> end > 0.908 && end < 1.101),
                10);
        checkTheBold();
    }

    private void checkTheBold() {
        List<List<String>> rows = rowsOf("Speed against bfs-deque, on each board");
        assertThat(report).contains("which leaves out packed");
        for (int board = 1; board <= SHAPES.size(); board++) {
            int column = board;
            double best = rows.stream()
                    .filter(row -> STRATEGIES.contains(row.get(0)))
                    .mapToDouble(row -> number(row.get(column)))
                    .max()
                    .orElseThrow();
            for (List<String> row : rows) {
                boolean isClose = number(row.get(column)) * 1.1 > best * ROUNDING;
                if (isClose || row.get(0).equals("packed")) {
                    assertThat(row.get(column).startsWith("**"))
                            .as("%s", row)
                            .isEqualTo(STRATEGIES.contains(row.get(0)));
                }
            }
        }
    }

    /** Checks each sentence of a form, of which so many reports must have one. */
    private void check(String label, String form, Consumer<MatchResult> holds, int reports) {
        List<MatchResult> found = Pattern.compile(form)
                .matcher(report)
                .results()
                .filter(one -> !one.group(1).equals("it"))
                .toList();
        found.forEach(holds);
        Statistics.label(label).collect(!found.isEmpty());
        Statistics.label(label).coverage(seen -> seen.check(true).count(count -> count >= reports));
    }

    private double timeOf(String words) {
        return times.get(Stream.of(Classic.values())
                .filter(classic -> classic.inWords().equalsIgnoreCase(words))
                .map(Classic::strategy)
                .findAny()
                .orElse(words.equals("It") ? report.replaceFirst("(?s).*?, use (\\S+)\\.\\*\\*.*", "$1") : words));
    }

    private List<List<String>> rowsOf(String caption) {
        return report.lines()
                .dropWhile(line -> !line.contains(caption))
                .dropWhile(line -> !line.startsWith("|"))
                .takeWhile(line -> line.startsWith("|"))
                .skip(2)
                .map(line -> Stream.of(line.substring(1).split("\\|", -1))
                        .map(String::strip)
                        .toList())
                .toList();
    }

    /** The contenders are level or far apart, and the run is quiet or noisy. The solution has rounds of its own, on a faster machine. */
    private Path randomRun(Random random) {
        int rounds = 3 + random.nextInt(6);
        double noise = List.of(0.005, 0.03, 0.2).get(random.nextInt(3));
        List<String> shared = Stream.concat(
                        STRATEGIES.stream().filter(name -> !name.equals("Mine")), Stream.of("packed"))
                .toList();
        List<List<String>> heats = List.of(shared, List.of("bfs-deque", "Mine"));
        return randomRun(random, heats, rounds, noise, List.of(10.0, 10.3, 11.5, 20.0, 60.0));
    }
}
