package org.sweepbench.results;

import java.util.List;

/**
 * What {@code jmh.json} keeps of one fork's turns on one case. Each figure is for one operation, but for the collector's, which are totals.
 *
 * @param cells how many it revealed, or 0
 * @param turns each turn's time, as JMH measured it
 */
public record ForkFigures(
        double nanos,
        double bytes,
        double collections,
        double pauseMillis,
        double gcShare,
        double cells,
        double threads,
        List<Double> turns,
        boolean steady) {}
