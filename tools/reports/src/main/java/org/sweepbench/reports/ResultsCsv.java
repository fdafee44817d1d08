package org.sweepbench.reports;

import static java.math.RoundingMode.HALF_EVEN;
import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.platform.message.Text;
import org.sweepbench.reports.render.Figures;
import org.sweepbench.results.Case;
import org.sweepbench.results.Conditions;
import org.sweepbench.results.Measurement;
import org.sweepbench.results.RaceKind;
import org.sweepbench.results.Results;
import org.sweepbench.results.RunLog;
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

    private final Map<String, Object> row = new HashMap<>();
    private final Results results;
    private final Case of;

    private ResultsCsv(Results results, Case of) {
        this.results = results;
        this.of = of;
    }

    static String of(List<Results> parts, @Nullable Changes changes) {
        StringBuilder csv = new StringBuilder(line(HEADER.stream()));
        for (Results results : parts) {
            // Every contender that clicked the main boards gets a mean, whichever race it was in.
            Set<Task> boards = Set.copyOf(Race.main(results).commonTasks());
            Race main = new Race(results, RaceKind.MAIN, Case.where(results.cases(), of -> boards.contains(of.task())));
            for (Case of : results.cases()) {
                ResultsCsv line = new ResultsCsv(results, of);
                line.addCase();
                results.measurement(of).ifPresent(line::addTiming);
                results.counts(of).ifPresent(line::addCounts);
                line.addSummaries(main);
                Optional.ofNullable(changes).flatMap(all -> all.of(results, of)).ifPresent(line::addChange);
                csv.append(line(HEADER.stream().map(column -> line.row.getOrDefault(column, ""))));
            }
        }
        return csv.toString();
    }

    private static String line(Stream<?> cells) {
        return CSVFormat.RFC4180.format(cells.map(Text::inertCell).toArray()) + "\n";
    }

    private void addCase() {
        put("benchmark", of.task().benchmark().name());
        put("strategy", of.contender());
        put("shape", of.shape());
        put("size", of.size().toString());
        put("rows", of.size().rows());
        put("cols", of.size().cols());
        put("failure", Optional.ofNullable(results.failed().get(of)).map(RunLog.Failure::cause));
        put("format_version", VERSION);
        put("reference", results.reference());
        put("overflow_side", results.overflowSide());

        Conditions conditions = results.conditionsOf(of.task());
        put("machine", conditions.describeMachine());
        put("machine_id", conditions.machine() == null ? "" : conditions.origin());
        put("jvm", conditions.jvm());
        put("jvm_args", conditions.shownFlags());
        put("commit", conditions.commit());
        put("build", conditions.build());
        put("seed", conditions.seed());
        put("mode", conditions.harness().mode());
        put("threads", conditions.harness().threads());
        put("batch_size", conditions.harness().batchSize());
    }

    private void addTiming(Measurement measured) {
        put("forks", measured.forks().size());
        put("ns_per_op", measured.nanos());
        put("noisy", Noise.isHigh(measured));
        put("unsettled", measured.unsettled());
        put("paired", !measured.byRound().isEmpty());
        put(
                "fork_means_ns",
                Arrays.stream(measured.forkMeans()).mapToObj(Figures::plain).collect(joining(" ")));
        put("error_ns", Noise.error(measured).map(share -> share * measured.nanos()));
        put("cells_per_op", measured.cells());
        put("ns_per_cell", measured.nanosPerCell());
        put("gc_share", measured.gcShare());
        put("bytes_per_op", measured.bytes());
        putRatio("speedup_vs_bfs_deque", "speedup", speedUp(measured, Contenders.REFERENCE));
        putRatio("speedup_vs_reference", "speedup_vs_reference", speedUp(measured, results.reference()));
    }

    private void addCounts(RunLog.Counts counts) {
        put("cells_opened", counts.opened());
        put("cells_read", counts.reads());
        put("cells_written", counts.writes());
        put("peak_frontier", counts.peakFrontier());
        put("peak_bytes", counts.peakBytes());
        put("counts_note", counts.note());
    }

    /** Figures that several cases make together. They stand on the line of each. */
    private void addSummaries(Race main) {
        if (main.commonTasks().contains(of.task())) {
            Optional<Estimate> mean = main.overall().speed(of.contender(), Contenders.REFERENCE);
            boolean isItself = of.contender().equals(Contenders.REFERENCE);
            putRatio("mean_speedup_vs_bfs_deque", "mean_speedup", mean.map(speed -> isItself ? ONE : speed));
        }
        // Not a text, whose minus sign would be escaped as the start of a formula.
        put("size_exponent", Scaling.exponent(results, of).map(slope -> new BigDecimal(slope).setScale(4, HALF_EVEN)));
    }

    /** A case that now fails counts as a regression. */
    private void addChange(Changes.Change change) {
        if (change.before().isPresent()) {
            Gate.Ruling verdict = change.after().isEmpty() ? Gate.Ruling.REGRESSION : change.verdict();
            put("baseline_ns_per_op", change.before().map(Measurement::nanos));
            put("regression", verdict == Gate.Ruling.REGRESSION);
            put("verdict", verdict.words.toLowerCase(Locale.ROOT));
            putRatio("change", "change", change.raw());
            putRatio("adjusted_change", "adjusted_change", change.adjusted());
        }
    }

    private Optional<Estimate> speedUp(Measurement measured, String against) {
        return results.measurement(of.task().by(against))
                .map(other -> other.equals(measured) ? ONE : Ratios.of(results, other, measured));
    }

    private void putRatio(String column, String intervalPrefix, Optional<Estimate> ratio) {
        put(column, ratio.map(Estimate::value));
        put(intervalPrefix + "_low", ratio.map(Estimate::low));
        put(intervalPrefix + "_high", ratio.map(Estimate::high));
    }

    /** A value that is null, empty or not finite leaves its cell empty. */
    private void put(String column, @Nullable Object value) {
        if (value instanceof Optional<?> optional) {
            put(column, optional.orElse(null));
        } else if (value instanceof Double number) {
            put(column, Double.isFinite(number) ? Figures.plain(number) : null);
        } else if (value != null) {
            row.put(column, value);
        }
    }
}
