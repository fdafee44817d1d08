import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Case;
import org.sweepbench.results.Json;
import org.sweepbench.results.Results;
import org.sweepbench.results.Round;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Changes;

/**
 * Tries the gate of {@code report --baseline} on pairs of runs of 280 cases, made of real rounds. Each task of a pair takes
 * the rounds of one real task, and deals them at random between "before" and "after", so nothing has really changed.
 *
 * <p>Arguments: a scratch folder, and then the folders of real runs of the same code.
 */
public class SimulateGate {
    private static final int PAIRS = 200;
    private static final int CASES = 280;

    private final Random random = new Random(1);
    private final Path scratch;
    private final Results real;
    private final List<List<Round>> roundsByTask;

    SimulateGate(Path scratch, Results real) {
        this.scratch = scratch;
        this.real = real;
        roundsByTask = real.cases(Benchmark.LARGE_CLICK).stream()
                .map(Case::task)
                .distinct()
                .map(task -> real.rounds().stream()
                        .filter(round -> round.cases().get(0).task().equals(task))
                        .toList())
                .toList();
    }

    public static void main(String[] args) throws IOException {
        Results real = Results.read(Stream.of(args).skip(1).map(Path::of).toList(), System.err::println)
                .get(0);
        SimulateGate simulation = new SimulateGate(Files.createDirectories(Path.of(args[0])), real);
        System.out.println("unchanged: an alarm in " + simulation.alarms(1, 0) + " of " + PAIRS + " runs");
        System.out.println("adaptive 50% slower on every task: " + simulation.alarms(1.5, CASES) + " of " + PAIRS);
        System.out.println("adaptive 50% slower on one task: " + simulation.alarms(1.5, 1) + " of " + PAIRS);
    }

    private int alarms(double slowdown, int slowedTasks) throws IOException {
        int alarms = 0;
        for (int pair = 0; pair < PAIRS; pair++) {
            Run before = new Run();
            Run after = new Run();
            for (int task = 0; before.elements.size() < CASES; task++) {
                List<Round> rounds = new ArrayList<>(roundsByTask.get(task % roundsByTask.size()));
                Collections.shuffle(rounds, random);
                before.add(task, rounds.subList(0, rounds.size() / 2), 1);
                after.add(task, rounds.subList(rounds.size() / 2, rounds.size()), task < slowedTasks ? slowdown : 1);
            }
            alarms += Changes.between(before.results(), after.results(), 10).hasRegression() ? 1 : 0;
        }
        return alarms;
    }

    /** A made-up run, which goes through its files as a real one does. */
    private class Run {
        final List<Map<String, Object>> elements = new ArrayList<>();
        final List<Round> rounds = new ArrayList<>();

        /** Made-up tasks are told apart by their size. */
        void add(int number, List<Round> dealt, double slowdown) {
            Task task = new Task(Benchmark.LARGE_CLICK, "open", new Size(number + 1, number + 1));
            List<Case> cases = dealt.get(0).cases();
            IntStream.range(0, dealt.size())
                    .forEach(n -> rounds.add(new Round(
                            number + "." + n,
                            cases.stream().map(of -> task.by(of.contender())).toList(),
                            null)));
            for (Case of : cases) {
                double factor = of.contender().equals("adaptive") ? slowdown : 1;
                Map<String, Double> times = real.measurement(of).orElseThrow().byRound();
                List<List<Double>> forks = dealt.stream()
                        .map(round -> List.of(factor * times.get(round.started())))
                        .toList();
                elements.add(Map.of(
                        "benchmark",
                        task.benchmark().jmhName(),
                        "params",
                        Map.of(
                                "strategy",
                                of.contender(),
                                "shape",
                                task.shape(),
                                "size",
                                task.size().toString()),
                        "primaryMetric",
                        Map.of("scoreUnit", "ns/op", "rawData", forks)));
            }
        }

        List<Results> results() throws IOException {
            Json.MAPPER.writeValue(scratch.resolve("jmh.json").toFile(), elements);
            Json.MAPPER.writeValue(
                    scratch.resolve("run.json").toFile(), real.facts().get(0).with(true, List.of(), List.of(), rounds));
            return Results.read(List.of(scratch), System.err::println);
        }
    }
}
