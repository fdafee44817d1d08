package org.sweepbench.results;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Set;
import org.openjdk.jmh.util.ListStatistics;

/** Edits the forks of one element of JMH's JSON, and works out its scores again as JMH would have for those forks. */
public final class JmhForks {
    private static final double JMH_CONFIDENCE = 0.999;
    private static final Set<String> SUMMED = Set.of("gc.count", "gc.time");

    private JmhForks() {}

    /** Adds the forks of another element for the same case, and returns the first. */
    public static ObjectNode append(ObjectNode element, ObjectNode more) {
        int before = element.path("forks").asInt();
        ObjectNode secondaries = element.withObjectProperty("secondaryMetrics");
        rawData(element.path("primaryMetric"), before).addAll(rawData(more.path("primaryMetric"), 1));
        more.path("secondaryMetrics").properties().forEach(metric -> {
            secondaries.putIfAbsent(
                    metric.getKey(), ((ObjectNode) metric.getValue()).deepCopy().without("rawData"));
            rawData(secondaries.path(metric.getKey()), before).addAll(rawData(metric.getValue(), 1));
        });
        keep(element, before + more.path("forks").asInt());
        return element;
    }

    /** Keeps the first so many forks. */
    public static void keep(ObjectNode element, int forks) {
        element.put("forks", forks);
        score((ObjectNode) element.path("primaryMetric"), forks, false);
        element.path("secondaryMetrics")
                .properties()
                .forEach(metric -> score((ObjectNode) metric.getValue(), forks, SUMMED.contains(metric.getKey())));
    }

    /** A metric's values for exactly so many forks. A fork that did not report the metric has none. */
    private static ArrayNode rawData(JsonNode metric, int forks) {
        ArrayNode raw = metric.withArray("rawData");
        while (raw.size() < forks) {
            raw.addArray();
        }
        while (raw.size() > forks) {
            raw.remove(forks);
        }
        return raw;
    }

    private static void score(ObjectNode metric, int forks, boolean summed) {
        ListStatistics values = new ListStatistics();
        rawData(metric, forks).forEach(fork -> fork.forEach(value -> values.addValue(value.asDouble())));
        double score = summed ? values.getSum() : values.getMean();
        double[] interval = summed ? new double[] {score, score} : values.getConfidenceIntervalAt(JMH_CONFIDENCE);
        metric.put("score", score).put("scoreError", summed ? Double.NaN : values.getMeanErrorAt(JMH_CONFIDENCE));
        metric.putArray("scoreConfidence").add(interval[0]).add(interval[1]);
        metric.path("scorePercentiles")
                .properties()
                .forEach(percentile -> percentile.setValue(
                        metric.numberNode(values.getPercentile(Double.parseDouble(percentile.getKey())))));
    }
}
