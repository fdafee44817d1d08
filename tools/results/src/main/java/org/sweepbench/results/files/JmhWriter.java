package org.sweepbench.results.files;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.util.ListStatistics;
import org.openjdk.jmh.util.Version;
import org.sweepbench.results.Case;
import org.sweepbench.results.ForkFigures;
import org.sweepbench.results.RunFacts;

/**
 * Writes a run's timings as JMH's JSON, with an element for each case. A fork has a single score, which is the case's time
 * in that round. Its turns, as JMH timed them, are the secondary metric {@code turn}.
 *
 * @param jvms each JVM of the run, by its name in a {@link Task}
 */
public record JmhWriter(RunFacts run, Map<String, Vm> jvms, int turnMillis) {
    /** The key that ties an element to the {@code run.json} with that {@link RunFacts#id}. */
    static final String RUN = "run";

    /** The key for the true value of each parameter that had to be respelled. */
    static final String EXACT_PARAMS = "exactParams";

    static final String BYTES = "gc.alloc.rate.norm";
    static final String GC_SHARE = "gc.share";
    static final String THREADS = "threads";
    static final String TURN = "turn";
    static final String UNSETTLED = "unsettled";

    private static final double JMH_CONFIDENCE = 0.999;
    private static final List<Double> PERCENTILES =
            List.of(0.0, 50.0, 90.0, 95.0, 99.0, 99.9, 99.99, 99.999, 99.9999, 100.0);

    /** A JVM that measured, by JMH's names for its properties. */
    public record Vm(String jdkVersion, String vmName, String vmVersion, List<String> jvmArgs) {}

    /** The components' names are JMH's keys. */
    record Metric(
            double score,
            double scoreError,
            List<Double> scoreConfidence,
            Map<Double, Double> scorePercentiles,
            String scoreUnit,
            List<List<Double>> rawData) {}

    public String textOf(Map<Case, List<ForkFigures>> timings) {
        return Json.pretty(timings.entrySet().stream()
                .map(one -> element(one.getKey(), one.getValue()))
                .toList());
    }

    private ObjectNode element(Case of, List<ForkFigures> forks) {
        Vm vm = Objects.requireNonNull(jvms.get(of.task().jvm()));
        boolean once = of.task().benchmark().isSingleShot();
        ObjectNode element = Json.MAPPER
                .createObjectNode()
                .put("jmhVersion", Version.getPlainVersion())
                .put("benchmark", of.task().benchmark().jmhName())
                .put("mode", (once ? Mode.SingleShotTime : Mode.AverageTime).shortLabel())
                .put("threads", 1)
                .put("forks", forks.size())
                .put("jvm", JmhReader.JAVA_WITHOUT_FOLDER)
                .putPOJO("jvmArgs", vm.jvmArgs())
                .put("jdkVersion", vm.jdkVersion())
                .put("vmName", vm.vmName())
                .put("vmVersion", vm.vmVersion())
                .put("warmupIterations", 0)
                .put("warmupTime", once ? "none" : "until steady")
                .put("warmupBatchSize", 1)
                .put("measurementIterations", forks.get(0).turns().size())
                .put("measurementTime", turnMillis + " ms")
                .put("measurementBatchSize", 1)
                .put(RUN, run.id());
        putParam(element, "seed", Long.toString(run.seed()));
        putParam(element, "shape", of.shape());
        putParam(element, "size", of.size().toString());
        putParam(element, "strategy", of.contender());
        if (jvms.size() > 1) {
            putParam(element, "jvm", of.task().jvm());
        }
        element.putPOJO("primaryMetric", mean("ns/op", forks, ForkFigures::nanos));
        return element.putPOJO("secondaryMetrics", secondaries(forks));
    }

    /** jmh-visualizer cuts a value at a space or an equals sign, and needs the same parameters in every element. */
    private static void putParam(ObjectNode element, String name, String value) {
        String shown = value.isEmpty() ? "own" : value.replaceAll("[ =]", "_");
        element.withObjectProperty("params").put(name, shown);
        if (!shown.equals(value)) {
            element.withObjectProperty(EXACT_PARAMS).put(name, value);
        }
    }

    private static Map<String, Metric> secondaries(List<ForkFigures> forks) {
        Map<String, Metric> metrics = new LinkedHashMap<>();
        metrics.put("gc.alloc.rate", mean("MB/sec", forks, fork -> fork.bytes() / (1 << 20) / (fork.nanos() / 1e9)));
        metrics.put(BYTES, mean("B/op", forks, ForkFigures::bytes));
        metrics.put("gc.count", sum("counts", forks, ForkFigures::collections));
        metrics.put("gc.time", sum("ms", forks, ForkFigures::pauseMillis));
        metrics.put(GC_SHARE, mean("share of time", forks, ForkFigures::gcShare));
        if (forks.stream().allMatch(fork -> fork.cells() > 0)) {
            metrics.put("perCell", mean("ns/op", forks, fork -> fork.nanos() / fork.cells()));
        }
        metrics.put(THREADS, mean("threads/op", forks, ForkFigures::threads));
        metrics.put(TURN, mean("ns/op", forks.stream().map(ForkFigures::turns).toList()));
        metrics.put(UNSETTLED, mean("share of forks", forks, fork -> fork.steady() ? 0.0 : 1.0));
        return metrics;
    }

    private static Metric sum(String unit, List<ForkFigures> forks, Function<ForkFigures, Double> figure) {
        Metric each = mean(unit, forks, figure);
        double sum = forks.stream().mapToDouble(figure::apply).sum();
        return new Metric(sum, Double.NaN, List.of(sum, sum), each.scorePercentiles(), unit, each.rawData());
    }

    private static Metric mean(String unit, List<ForkFigures> forks, Function<ForkFigures, Double> figure) {
        return mean(unit, forks.stream().map(figure).map(List::of).toList());
    }

    private static Metric mean(String unit, List<List<Double>> byFork) {
        ListStatistics values = new ListStatistics();
        byFork.forEach(fork -> fork.forEach(values::addValue));
        Map<Double, Double> percentiles = new TreeMap<>();
        PERCENTILES.forEach(percentile -> percentiles.put(percentile, values.getPercentile(percentile)));
        double mean = values.getMean();
        double error = values.getMeanErrorAt(JMH_CONFIDENCE);
        return new Metric(mean, error, List.of(mean - error, mean + error), percentiles, unit, byFork);
    }
}
