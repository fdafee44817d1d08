package org.sweepbench.results.files;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.bench.PeakMemory;
import org.sweepbench.bench.harness.UnsafeWarning;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Case;
import org.sweepbench.results.Conditions;
import org.sweepbench.results.ForkFigures;
import org.sweepbench.results.Measurement;

/** Reads JMH's JSON, in which a number may be a string, and much may be absent. */
public final class JmhReader {
    public static final String FILE_NAME = "jmh.json";

    /** What {@code compare} writes for the JVM, where plain JMH writes a whole path. */
    static final String JAVA_WITHOUT_FOLDER = "java";

    private static final Map<String, Double> NANOS_IN = Map.of("ns", 1.0, "us", 1e3, "ms", 1e6, "s", 1e9, "min", 6e10);

    /**
     * One benchmark's result, and the JVM that it ran in.
     *
     * @param run the id of the run that wrote it, or empty if that had none; null if plain JMH wrote it
     * @param peakBytes what {@code PeakMemory} found
     */
    record Entry(
            Measurement measurement,
            String jvm,
            List<String> jvmArgs,
            String seed,
            Conditions.Harness harness,
            @Nullable String run,
            Optional<Double> peakBytes) {
        Conditions in(Conditions ofFile) {
            return ofFile.with(jvm, jvmArgs, seed, harness);
        }
    }

    private JmhReader() {}

    /** Every fork of a file that {@link JmhWriter} wrote, so that its run can go on. */
    public static Map<Case, List<ForkFigures>> forksIn(Path file) {
        Map<Case, List<ForkFigures>> byCase = new LinkedHashMap<>();
        for (JsonNode result : Json.read(file)) {
            IntStream forks = IntStream.range(0, result.path("forks").asInt());
            byCase.put(
                    caseOf(result),
                    forks.mapToObj(fork -> figuresOf(result, fork)).toList());
        }
        return byCase;
    }

    private static ForkFigures figuresOf(JsonNode result, int fork) {
        Function<String, JsonNode> values = name -> secondary(result, name).at("/rawData/" + fork);
        ToDoubleFunction<String> value = metric -> values.apply(metric).path(0).asDouble();
        double nanos = result.at("/primaryMetric/rawData").path(fork).path(0).asDouble();
        return new ForkFigures(
                nanos,
                value.applyAsDouble(JmhWriter.BYTES),
                value.applyAsDouble("gc.count"),
                value.applyAsDouble("gc.time"),
                value.applyAsDouble(JmhWriter.GC_SHARE),
                values.apply("perCell").isEmpty() ? 0 : nanos / value.applyAsDouble("perCell"),
                value.applyAsDouble(JmhWriter.THREADS),
                values.apply(JmhWriter.TURN)
                        .valueStream()
                        .map(JsonNode::asDouble)
                        .toList(),
                value.applyAsDouble(JmhWriter.UNSETTLED) == 0);
    }

    /** The case that one element of the file's array measured. */
    public static Case caseOf(JsonNode result) {
        Map<String, String> params = new HashMap<>();
        Stream.of("params", JmhWriter.EXACT_PARAMS)
                .flatMap(key -> result.path(key).propertyStream())
                .forEach(param -> params.put(param.getKey(), param.getValue().asText()));
        return Benchmark.ofJmhName(result.path("benchmark").asText()).caseOf(params);
    }

    static List<Entry> read(Path file, Consumer<String> warnings) {
        JsonNode results = Json.read(file);
        if (!results.isArray()
                || !results.valueStream().allMatch(result -> result.has("benchmark") && result.has("primaryMetric"))) {
            throw new BadInputException(
                    file + ": is not JMH's JSON; give the jmh.json that compare wrote, or the file of -rf json");
        }

        List<Entry> entries = new ArrayList<>();
        for (JsonNode result : results) {

            Case measured = BadInputException.ifRefused(file + ": ", () -> caseOf(result));
            List<List<Double>> forks = forks(result);
            if (forks.isEmpty()) {
                warnings.accept(file + ": " + measured + " has no usable timing, and is left out");
            } else {
                entries.add(entry(result, measurement(result, measured, forks)));
            }
        }
        return entries;
    }

    private static Entry entry(JsonNode result, Measurement measurement) {
        String vm = result.path("vmName").asText("unknown JVM");
        Stream<String> flags = result.path("jvmArgs").valueStream().map(JsonNode::asText);
        boolean isOfCompare = result.path("jvm").asText(JAVA_WITHOUT_FOLDER).equals(JAVA_WITHOUT_FOLDER);
        return new Entry(
                measurement,
                (vm + " " + result.path("jdkVersion").asText()).strip(),
                flags.filter(flag -> !flag.equals(UnsafeWarning.FLAG)).toList(),
                result.at("/params/seed").asText("unknown"),
                new Conditions.Harness(
                        result.path("mode").asText("avgt"),
                        result.path("threads").asInt(1),
                        result.path("measurementBatchSize").asInt(1)),
                isOfCompare ? result.path(JmhWriter.RUN).asText() : null,
                score(result, PeakMemory.METRIC));
    }

    private static Measurement measurement(JsonNode result, Case of, List<List<Double>> forks) {
        JsonNode primary = result.path("primaryMetric");
        JsonNode perCell = secondary(result, "perCell");
        double cells = nanos(primary, primary.path("score")) / nanos(perCell, perCell.path("score"));
        // JMH leaves the bytes out when nothing was allocated. Around a single call, most of them are JMH's own.
        Optional<Double> bytes = secondary(result, JmhWriter.BYTES).isMissingNode()
                ? score(result, "gc.alloc.rate").map(rate -> 0.0)
                : score(result, JmhWriter.BYTES);
        return new Measurement(
                of,
                forks,
                Map.of(),
                Optional.of(cells).filter(JmhReader::isUsable),
                of.task().benchmark().isSingleShot() ? Optional.empty() : bytes,
                score(result, JmhWriter.GC_SHARE),
                score(result, JmhWriter.THREADS),
                score(result, JmhWriter.UNSETTLED).orElse(0.0) > 0.5);
    }

    /** Until 1.37, JMH put a dot before the name of a profiler's metric. */
    private static JsonNode secondary(JsonNode result, String name) {
        JsonNode metrics = result.path("secondaryMetrics");
        return metrics.path(metrics.has(name) ? name : "·" + name);
    }

    private static Optional<Double> score(JsonNode result, String metric) {
        double score = secondary(result, metric).path("score").asDouble(Double.NaN);
        return Optional.of(score).filter(Double::isFinite);
    }

    /** For each fork, each iteration's nanoseconds for one operation. */
    private static List<List<Double>> forks(JsonNode result) {
        JsonNode metric = result.path("primaryMetric");
        // A throughput is the sum over all threads.
        int threads = result.path("mode").asText().equals("thrpt")
                ? result.path("threads").asInt(1)
                : 1;
        JsonNode raw = metric.has("rawData") ? metric.path("rawData") : metric.path("rawDataHistogram");
        Stream<JsonNode> forks = raw.isArray()
                ? raw.valueStream()
                : Stream.of(Json.MAPPER.createArrayNode().add(metric.path("score")));
        return forks.map(fork -> fork.valueStream()
                        .map(value -> threads * nanos(metric, value))
                        .filter(JmhReader::isUsable)
                        .toList())
                .filter(fork -> !fork.isEmpty())
                .toList();
    }

    /** A score as nanoseconds for one operation, or NaN. */
    private static double nanos(JsonNode metric, JsonNode score) {
        String unit = metric.path("scoreUnit").asText();
        double value = score.isArray() ? histogramMean(score) : score.asDouble(Double.NaN);
        double nanos = NANOS_IN.getOrDefault(unit.replaceAll("^ops/|/op$", ""), Double.NaN);
        return unit.startsWith("ops/") ? nanos / value : nanos * value;
    }

    /** In the mode {@code sample}, an iteration is a list of times, each with how often it was seen. */
    private static double histogramMean(JsonNode bins) {
        return bins.valueStream()
                        .mapToDouble(bin -> bin.path(0).asDouble() * bin.path(1).asDouble())
                        .sum()
                / bins.valueStream().mapToDouble(bin -> bin.path(1).asDouble()).sum();
    }

    private static boolean isUsable(double value) {
        return value > 0 && Double.isFinite(value);
    }
}
