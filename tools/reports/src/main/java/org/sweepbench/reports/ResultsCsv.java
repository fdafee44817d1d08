package org.sweepbench.reports;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.platform.message.Text;
import org.sweepbench.reports.sections.ChangesSection;
import org.sweepbench.results.Case;
import org.sweepbench.results.Conditions;
import org.sweepbench.results.Lineup;
import org.sweepbench.results.Measurement;
import org.sweepbench.results.RaceKind;
import org.sweepbench.results.Results;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Changes;
import org.sweepbench.results.stats.Estimate;
import org.sweepbench.results.stats.Gate;
import org.sweepbench.results.stats.Noise;
import org.sweepbench.results.stats.Race;
import org.sweepbench.results.stats.Ratios;
import org.sweepbench.results.stats.Scaling;

/** Every number, a line for each case. Later releases may add columns at the end, and keep these. */
final class ResultsCsv {
    private static final int VERSION = 1;
    private static final List<String> HEADER = List.of("""
            benchmark strategy shape size rows cols forks ns_per_op error_ns noisy fork_means_ns
            cells_per_op ns_per_cell bytes_per_op speedup_vs_bfs_deque speedup_low speedup_high
            cells_opened cells_read cells_written peak_frontier failure machine jvm jvm_args commit seed
            format_version machine_id mean_speedup_vs_bfs_deque size_exponent overflow_side
            baseline_ns_per_op change change_low change_high regression mean_speedup_low mean_speedup_high
            paired reference speedup_vs_reference speedup_vs_reference_low speedup_vs_reference_high mode
            threads batch_size adjusted_change adjusted_change_low adjusted_change_high verdict
            counts_note unsettled build peak_bytes gc_share""".split("\\s+", -1));

    /** A contender against itself, which has no interval. */
    private static final Estimate ONE = Estimate.of(1);

    private ResultsCsv() {}

    static String of(List<Results> settings, @Nullable Changes changes) {
        StringBuilder csv = new StringBuilder(line(HEADER.stream()));
        for (Results results : settings) {
            // Every contender that clicked the main boards gets a mean, whichever race it was in.
            Set<Task> boards = Set.copyOf(Race.main(results).commonTasks());
            Race main = new Race(
                    results,
                    new Lineup(
                            RaceKind.MAIN,
                            results.cases().stream()
                                    .filter(of -> boards.contains(of.task()))
                                    .toList()));
            for (Case of : results.cases()) {
                Map<String, Object> row = new HashMap<>();
                addCase(row, of);
                addRun(row, results, results.conditionsOf(of.task()));
                addOutcome(row, results, of);
                addSummaries(row, main, of);
                if (changes != null) {
                    changes.of(results.conditions(), of).ifPresent(change -> addChange(row, change));
                    changes.losses().stream()
                            .filter(loss -> loss.before().of().equals(of) && results.failed(of))
                            .forEach(loss -> addVerdict(row, loss.before(), Gate.Ruling.REGRESSION));
                }
                csv.append(line(HEADER.stream().map(column -> row.getOrDefault(column, ""))));
            }
        }
        return csv.toString();
    }

    private static String line(Stream<?> cells) {
        return CSVFormat.RFC4180.format(cells.map(Text::inertCell).toArray()) + "\n";
    }

    private static void addCase(Map<String, Object> row, Case of) {
        row.put("benchmark", of.task().benchmark().name());
        row.put("strategy", of.contender());
        row.put("shape", of.shape());
        row.put("size", of.size().toString());
        row.put("rows", of.size().rows());
        row.put("cols", of.size().cols());
    }

    private static void addRun(Map<String, Object> row, Results results, Conditions conditions) {
        row.put("machine", conditions.describeMachine());
        row.put("machine_id", conditions.machine() == null ? "" : conditions.origin());
        row.put("jvm", conditions.jvm());
        row.put("jvm_args", conditions.shownFlags());
        row.put("commit", conditions.commit());
        row.put("build", conditions.build());
        row.put("seed", conditions.seed());
        row.put("format_version", VERSION);
        row.put("reference", results.reference());
        row.put("mode", conditions.harness().mode());
        row.put("threads", conditions.harness().threads());
        row.put("batch_size", conditions.harness().batchSize());
        results.overflowSide().ifPresent(side -> row.put("overflow_side", side));
    }

    private static void addOutcome(Map<String, Object> row, Results results, Case of) {
        results.measurement(of).ifPresent(measured -> {
            addTiming(row, measured);
            row.put("paired", !measured.byRound().isEmpty());
            speedUp(results, measured, Contenders.REFERENCE)
                    .ifPresent(ratio -> addRatio(row, ratio, "speedup_vs_bfs_deque", "speedup"));
            speedUp(results, measured, results.reference())
                    .ifPresent(ratio -> addRatio(row, ratio, "speedup_vs_reference", "speedup_vs_reference"));
        });
        results.counts(of).ifPresent(counts -> {
            row.put("cells_opened", Objects.<Object>requireNonNullElse(counts.opened(), ""));
            row.put("cells_read", Objects.<Object>requireNonNullElse(counts.reads(), ""));
            row.put("cells_written", Objects.<Object>requireNonNullElse(counts.writes(), ""));
            row.put("peak_frontier", Objects.<Object>requireNonNullElse(counts.peakFrontier(), ""));
            row.put("peak_bytes", Objects.<Object>requireNonNullElse(counts.peakBytes(), ""));
            row.put("counts_note", Objects.requireNonNullElse(counts.note(), ""));
        });
        results.failures().stream()
                .filter(failure -> failure.of().equals(of))
                .forEach(failure -> row.put("failure", failure.cause()));
    }

    /** Figures that several cases make together. They stand on the line of each. */
    private static void addSummaries(Map<String, Object> row, Race main, Case of) {
        if (main.commonTasks().contains(of.task())) {
            main.overall()
                    .speed(of.contender(), Contenders.REFERENCE)
                    .map(mean -> of.contender().equals(Contenders.REFERENCE) ? ONE : mean)
                    .ifPresent(mean -> addRatio(row, mean, "mean_speedup_vs_bfs_deque", "mean_speedup"));
        }
        Scaling.exponent(main.results(), of).ifPresent(slope -> row.put("size_exponent", signed(slope)));
    }

    private static void addVerdict(Map<String, Object> row, Measurement before, Gate.Ruling verdict) {
        row.put("baseline_ns_per_op", number(before.nanos()));
        row.put("regression", verdict == Gate.Ruling.REGRESSION);
        row.put("verdict", ChangesSection.words(verdict).toLowerCase(Locale.ROOT));
    }

    private static void addChange(Map<String, Object> row, Changes.Change change) {
        addVerdict(row, change.before(), change.verdict());
        addRatio(row, change.raw(), "change", "change");
        change.adjusted().ifPresent(ratio -> addRatio(row, ratio, "adjusted_change", "adjusted_change"));
    }

    private static void addTiming(Map<String, Object> row, Measurement measured) {
        row.put("forks", measured.forks().size());
        row.put("ns_per_op", number(measured.nanos()));
        row.put("noisy", Noise.isHigh(measured));
        row.put("unsettled", measured.unsettled());
        row.put(
                "fork_means_ns",
                Arrays.stream(measured.forkMeans()).mapToObj(ResultsCsv::number).collect(Collectors.joining(" ")));
        Noise.error(measured).ifPresent(share -> row.put("error_ns", number(share * measured.nanos())));
        measured.cells().ifPresent(cells -> row.put("cells_per_op", number(cells)));
        measured.nanosPerCell().ifPresent(nanos -> row.put("ns_per_cell", number(nanos)));
        measured.gcShare().ifPresent(share -> row.put("gc_share", number(share)));
        measured.bytes().ifPresent(bytes -> row.put("bytes_per_op", number(bytes)));
    }

    private static Optional<Estimate> speedUp(Results results, Measurement measured, String against) {
        return results.measurement(measured.of().task().by(against))
                .map(other -> other.equals(measured) ? ONE : Ratios.of(results, other, measured));
    }

    private static void addRatio(Map<String, Object> row, Estimate ratio, String column, String intervalPrefix) {
        row.put(column, number(ratio.value()));
        row.put(intervalPrefix + "_low", number(ratio.low()));
        row.put(intervalPrefix + "_high", number(ratio.high()));
    }

    /** Not a text, whose minus sign would be escaped as the start of a formula. */
    private static BigDecimal signed(double value) {
        return new BigDecimal(value).setScale(4, RoundingMode.HALF_EVEN);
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
