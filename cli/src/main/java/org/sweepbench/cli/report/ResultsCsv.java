package org.sweepbench.cli.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.cli.io.Csv;
import org.sweepbench.cli.results.Case;
import org.sweepbench.cli.results.Measurement;
import org.sweepbench.cli.results.Results;
import org.sweepbench.cli.results.Setting;

/** Every number, a line for each case. Later releases may add columns at the end, and keep these. */
final class ResultsCsv {
    private static final int VERSION = 1;
    private static final List<String> HEADER = List.of(
            "benchmark",
            "strategy",
            "shape",
            "size",
            "rows",
            "cols",
            "forks",
            "ns_per_op",
            "error_ns",
            "noisy",
            "fork_means_ns",
            "cells_per_op",
            "ns_per_cell",
            "bytes_per_op",
            "speedup_vs_bfs_deque",
            "speedup_low",
            "speedup_high",
            "cells_opened",
            "cells_read",
            "cells_written",
            "peak_frontier",
            "failure",
            "machine",
            "jvm",
            "jvm_args",
            "commit",
            "seed",
            "format_version");

    private ResultsCsv() {}

    static String of(List<Results> settings) {
        StringBuilder csv = new StringBuilder(Csv.line(HEADER));
        for (Results results : settings) {
            for (Case of : results.cases()) {
                Map<String, Object> row = row(results, of);
                csv.append(Csv.line(HEADER.stream()
                        .map(column -> row.getOrDefault(column, ""))
                        .toList()));
            }
        }
        return csv.toString();
    }

    private static Map<String, Object> row(Results results, Case of) {
        Setting setting = results.setting();
        Map<String, Object> row = new HashMap<>(Map.of(
                "benchmark",
                of.benchmark(),
                "strategy",
                of.strategy(),
                "shape",
                of.shape(),
                "size",
                of.size(),
                "rows",
                of.dimensions().rows(),
                "cols",
                of.dimensions().cols()));
        row.putAll(Map.of(
                "machine",
                setting.describeMachine(),
                "jvm",
                setting.jvm(),
                "jvm_args",
                String.join(" ", setting.jvmArgs()),
                "commit",
                setting.commit(),
                "seed",
                setting.seed(),
                "format_version",
                VERSION));
        results.measurement(of).ifPresent(measured -> {
            addTiming(row, measured);
            results.measurement(of.withStrategy(Contenders.BASELINE))
                    .ifPresent(baseline -> addSpeedUp(row, measured, baseline));
        });
        results.counts(of)
                .ifPresent(counts -> row.putAll(Map.of(
                        "cells_opened",
                        counts.opened(),
                        "cells_read",
                        counts.reads(),
                        "cells_written",
                        counts.writes(),
                        "peak_frontier",
                        counts.peakFrontier())));
        results.failures().stream()
                .filter(failure -> failure.of().equals(of))
                .forEach(failure -> row.put("failure", failure.cause()));
        return row;
    }

    private static void addTiming(Map<String, Object> row, Measurement measured) {
        row.put("forks", measured.forks().size());
        row.put("ns_per_op", number(measured.nanos()));
        row.put("noisy", Estimate.isNoisy(measured));
        row.put(
                "fork_means_ns",
                Arrays.stream(measured.forkMeans()).mapToObj(ResultsCsv::number).collect(Collectors.joining(" ")));
        Estimate.error(measured).ifPresent(share -> row.put("error_ns", number(share * measured.nanos())));
        measured.cells().ifPresent(cells -> row.put("cells_per_op", number(cells)));
        measured.nanosPerCell().ifPresent(nanos -> row.put("ns_per_cell", number(nanos)));
        measured.bytes().ifPresent(bytes -> row.put("bytes_per_op", number(bytes)));
    }

    private static void addSpeedUp(Map<String, Object> row, Measurement measured, Measurement baseline) {
        Estimate ratio = Estimate.of(baseline).over(Estimate.of(measured));
        row.put("speedup_vs_bfs_deque", number(ratio.value()));
        if (ratio.hasInterval() && !measured.equals(baseline)) {
            row.put("speedup_low", number(ratio.low()));
            row.put("speedup_high", number(ratio.high()));
        }
    }

    private static String number(double value) {
        return Double.isFinite(value)
                ? new BigDecimal(value)
                        .round(new MathContext(9))
                        .stripTrailingZeros()
                        .toPlainString()
                : "";
    }
}
