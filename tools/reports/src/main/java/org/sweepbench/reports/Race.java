package org.sweepbench.reports;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.results.Case;
import org.sweepbench.results.Measurement;
import org.sweepbench.results.Results;

/** Some rows, each measured on the same boards. A board is given as a {@link Case} whose strategy is blank. */
final class Race {
    final Results results;
    final List<Case> boards;
    final List<String> rows;

    /** The row that ratios are taken to: the baseline, or without it the slowest. */
    final String reference;

    private final List<Case> commonBoards;

    Race(Results results, List<Case> cases) {
        this.results = results;
        boards = cases.stream().map(of -> of.withStrategy("")).distinct().toList();
        rows = cases.stream()
                .map(Case::strategy)
                .distinct()
                .sorted(Palette.ORDER)
                .toList();
        reference = rows.contains(Contenders.BASELINE)
                        && boards.stream()
                                .anyMatch(
                                        board -> at(Contenders.BASELINE, board).isPresent())
                ? Contenders.BASELINE
                : rows.stream()
                        .max(Comparator.comparingDouble(this::totalNanos))
                        .orElse("");
        commonBoards = findCommonBoards();
    }

    /** The first of {@link #bySize}, or a race with no board. */
    static Race main(Results results) {
        return bySize(results).stream().findFirst().orElse(new Race(results, List.of()));
    }

    /** The large clicks, apart from a sweep of density. The size with the most of them comes first, or the largest such. */
    static List<Race> bySize(Results results) {
        List<Case> clicks = results.cases(Case.LARGE_CLICK);
        List<Case> shapes = clicks.stream().allMatch(Race::isDensity)
                ? clicks
                : clicks.stream().filter(of -> !isDensity(of)).toList();
        Map<String, List<Case>> bySize =
                shapes.stream().collect(Collectors.groupingBy(Case::size, TreeMap::new, Collectors.toList()));
        return bySize.values().stream()
                .sorted(Comparator.<List<Case>>comparingLong(cases -> cases.stream()
                                .filter(of -> results.measurement(of).isPresent())
                                .count())
                        .thenComparingLong(cases -> cases.get(0).dimensions().cells())
                        .reversed())
                .map(cases -> new Race(results, cases))
                .toList();
    }

    static boolean isDensity(Case of) {
        return of.density().isPresent();
    }

    /** Whether a row reveals in an {@code int[][]} behind the one interface, so that a caller could pick it. */
    static boolean isStrategy(String row) {
        return !Contenders.PEERS.contains(row)
                && !Set.of(Contenders.PACKED, Contenders.FLOOR, Contenders.RUN_UNION_FIND)
                        .contains(row);
    }

    Optional<Measurement> at(String row, Case board) {
        return results.measurement(board.withStrategy(row));
    }

    /** A cell of a table: the measurement as the format shows it, or why there is none. */
    String cell(String row, Case board, Function<Measurement, String> format) {
        return at(row, board).map(format).orElse(results.failed(board.withStrategy(row)) ? "failed" : "");
    }

    /** How many times as fast as another row a row is. */
    Optional<Estimate> speedUp(String row, String other, Case board) {
        return at(row, board)
                .flatMap(ours ->
                        at(other, board).map(theirs -> Estimate.of(theirs).over(Estimate.of(ours))));
    }

    /** {@link #speedUp} for a table, with the row's mark if it is noisy. */
    String speedUpText(String row, String other, Case board) {
        return cell(
                row,
                board,
                measured -> speedUp(row, other, board)
                        .map(ratio -> (row.equals(other) ? "1×" : Figures.ratio(ratio)) + Figures.noiseMark(measured))
                        .orElse(""));
    }

    /** The geometric mean over {@link #commonBoards}, if both rows finished them all. */
    Optional<Estimate> meanSpeedUp(String row, String other) {
        List<Case> common = commonBoards();
        List<Estimate> ratios = common.stream()
                .flatMap(board -> speedUp(row, other, board).stream())
                .toList();
        return ratios.size() == common.size() && !ratios.isEmpty()
                ? Optional.of(Estimate.geometricMean(ratios))
                : Optional.empty();
    }

    /** {@link #meanSpeedUp} for a table. */
    String meanSpeedUpText(String row, String other) {
        return meanSpeedUp(row, other)
                .map(ratio -> row.equals(other) ? "1×" : Figures.ratio(ratio))
                .orElse("");
    }

    /** The boards on which the most rows were tried, which leaves out one that an interruption cut short. */
    List<Case> commonBoards() {
        return commonBoards;
    }

    private List<Case> findCommonBoards() {
        ToLongFunction<Case> tried = board -> rows.stream()
                .filter(row -> !cell(row, board, measured -> "yes").isEmpty())
                .count();
        List<Case> usable = boards.stream()
                .filter(board -> at(reference, board).isPresent())
                .toList();
        long most = usable.stream().mapToLong(tried).max().orElse(0);
        return usable.stream().filter(board -> tried.applyAsLong(board) == most).toList();
    }

    /** The rows, fastest first. One that did not finish every common board comes last. */
    List<String> ranked() {
        Map<String, Double> speed = rows.stream()
                .collect(Collectors.toMap(
                        row -> row,
                        row -> meanSpeedUp(row, reference).map(Estimate::value).orElse(0.0)));
        return rows.stream()
                .sorted(Comparator.comparing(row -> -speed.getOrDefault(row, 0.0)))
                .toList();
    }

    /** The rows that finished every common board, fastest first. */
    List<String> finishers() {
        return ranked().stream()
                .filter(row -> meanSpeedUp(row, reference).isPresent())
                .toList();
    }

    /** The fastest strategy on a board, followed by those that cannot be told from it. */
    List<String> winners(Case board) {
        List<String> fastestFirst = rows.stream()
                .filter(row -> isStrategy(row) && at(row, board).isPresent())
                .sorted(Comparator.comparingDouble(
                        row -> at(row, board).orElseThrow().nanos()))
                .toList();
        return fastestFirst.stream()
                .filter(row -> row.equals(fastestFirst.get(0))
                        || speedUp(fastestFirst.get(0), row, board)
                                .orElseThrow()
                                .isTie())
                .toList();
    }

    /** What the mean is over, such as "6 shapes at 4096×4096". */
    String describeBoards() {
        List<Case> common = commonBoards().isEmpty() ? boards : commonBoards();
        return (common.size() == 1 ? common.get(0).shape() : common.size() + " shapes") + " at "
                + Figures.size(common.get(0));
    }

    private double totalNanos(String row) {
        return boards.stream()
                .flatMap(board -> at(row, board).stream())
                .mapToDouble(Measurement::nanos)
                .sum();
    }
}
