package org.sweepbench.results;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.Serializable;
import java.util.List;
import java.util.stream.DoubleStream;
import org.openjdk.jmh.util.Version;

/**
 * Writes one fork's result on one case as an element of JMH's JSON. The fork has a single score, which is the case's time
 * in that round. Its turns, as JMH timed them, are the secondary metric {@code turn}.
 */
public final class JmhElement {
    /** The key that ties an element to the {@code run.json} with that {@link RunFacts#id}. */
    static final String RUN = "run";

    static final String GC_SHARE = "gc.share";
    static final String THREADS = "threads";
    static final String UNSETTLED = "unsettled";
    private static final List<String> PERCENTILES =
            List.of("0.0", "50.0", "90.0", "95.0", "99.0", "99.9", "99.99", "99.999", "99.9999", "100.0");

    /** The JVM that measured, by JMH's names for its properties. */
    public record Vm(String jdkVersion, String vmName, String vmVersion) implements Serializable {}

    private JmhElement() {}

    public static ObjectNode of(Case of, ForkResult fork, RunFacts run, Vm vm, List<String> jvmArgs, int turnMillis) {
        ObjectNode element = Json.MAPPER
                .createObjectNode()
                .put("jmhVersion", Version.getPlainVersion())
                .put("benchmark", of.task().benchmark().jmhName())
                .put("mode", Setting.Harness.USUAL.mode())
                .put("threads", 1)
                .put("forks", 1)
                .put("jvm", JmhFile.JAVA_WITHOUT_FOLDER)
                .putPOJO("jvmArgs", jvmArgs)
                .put("jdkVersion", vm.jdkVersion())
                .put("vmName", vm.vmName())
                .put("vmVersion", vm.vmVersion())
                .put("warmupIterations", 0)
                .put("warmupTime", "until steady")
                .put("warmupBatchSize", 1)
                .put("measurementIterations", fork.turns().size())
                .put("measurementTime", turnMillis + " ms")
                .put("measurementBatchSize", 1)
                .put(RUN, run.id());
        element.putObject("params")
                .put("seed", Long.toString(run.seed()))
                .put("shape", of.shape())
                .put("size", of.size().toString())
                .put("strategy", of.contender());
        if (!of.task().isOnOwnJvm()) {
            element.withObjectProperty("params").put("jvm", of.task().jvm());
        }
        element.set("primaryMetric", metric("ns/op", fork.nanos()));
        addSecondaries(element.putObject("secondaryMetrics"), fork);
        JmhForks.keep(element, 1);
        return element;
    }

    private static void addSecondaries(ObjectNode metrics, ForkResult fork) {
        double bytes = fork.perOperation(Turn::bytes);
        metrics.set("gc.alloc.rate", metric("MB/sec", bytes / (1 << 20) / (fork.nanos() / 1e9)));
        metrics.set("gc.alloc.rate.norm", metric("B/op", bytes));
        metrics.set("gc.count", metric("counts", fork.total(Turn::collections)));
        metrics.set("gc.time", metric("ms", fork.total(Turn::pauseMillis)));
        metrics.set(GC_SHARE, metric("share of time", fork.gcShare()));
        double cells = fork.perOperation(Turn::cells);
        if (cells > 0) {
            metrics.set("perCell", metric("ns/op", fork.nanos() / cells));
        }
        metrics.set(THREADS, metric("threads/op", fork.total(Turn::threads) / fork.total(Turn::operations)));
        metrics.set(
                "turn",
                metric("ns/op", fork.turns().stream().mapToDouble(Turn::nanos).toArray()));
        metrics.set(UNSETTLED, metric("share of forks", fork.steady() ? 0 : 1));
    }

    /** Its scores are left for {@link JmhForks} to work out. */
    private static ObjectNode metric(String unit, double... values) {
        ObjectNode metric = Json.MAPPER.createObjectNode().put("score", 0).put("scoreError", 0);
        metric.putArray("scoreConfidence");
        ObjectNode percentiles = metric.putObject("scorePercentiles");
        PERCENTILES.forEach(percentile -> percentiles.put(percentile, 0));
        ArrayNode raw = metric.put("scoreUnit", unit).putArray("rawData").addArray();
        DoubleStream.of(values).forEach(raw::add);
        return metric;
    }
}
