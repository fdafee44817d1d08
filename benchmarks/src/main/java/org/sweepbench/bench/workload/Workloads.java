package org.sweepbench.bench.workload;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Fields;
import org.sweepbench.board.Shape;
import org.sweepbench.internal.labels.RunLabels;

/** Makes workloads. The expected counts come from labelling, which no strategy's click shares. */
public final class Workloads {
    /** The six shapes whose largest opening spans the board. */
    public static final List<String> LARGE_SHAPES =
            List.of("open", "sparse", "scattered", "critical", "snake-rows", "snake-columns");

    /** The side of a board, unless one is chosen. At a power of two, a column's cells would crowd into few cache sets. */
    public static final String USUAL_SIDE = "1000";

    /** The side of a board that is far larger than the caches. */
    public static final String LARGE_SIDE = "4000";

    /** The size of the boards of {@link #expertGames}. */
    public static final Size EXPERT_GAME = new Size(16, 30);

    /** So many cells of large openings make a timed call long enough for reading the clock not to matter. */
    public static final int CELLS_PER_CALL = 1_000_000;

    /** A branch predictor can learn a small board, but not this many cells. */
    public static final long DISTINCT_CELLS = 1_000_000;

    private Workloads() {}

    /** Different boards of a shape, each with a click on the first cell of its largest opening. */
    public static List<Workload> largestOpenings(String shape, Size size, long seed) {
        return boards(shape, size, seed).map(Workloads::largestOpening).toList();
    }

    /** Different boards of a shape, each with a click on every opening in reading order. */
    public static List<Workload> everyOpening(String shape, Size size, long seed) {
        return boards(shape, size, seed)
                .map(field -> {
                    RunLabels labels = RunLabels.ofHiddenZeros(field);
                    return clicking(
                            field,
                            labels,
                            IntStream.range(0, labels.count()).boxed().toList());
                })
                .toList();
    }

    /** So many clicks, on openings that are picked and ordered at random: on one board, unless it has too few. */
    public static List<Workload> someOpenings(String shape, Size size, long seed, int clicks) {
        List<Workload> boards = new ArrayList<>();
        for (int left = clicks; left > 0; ) {
            int[][] field = Shape.named(shape).field(size.rows(), size.cols(), seed + ((long) boards.size() << 32));
            RunLabels labels = RunLabels.ofHiddenZeros(field);
            List<Integer> openings =
                    new ArrayList<>(IntStream.range(0, labels.count()).boxed().toList());
            Collections.shuffle(openings, new Random(seed));
            boards.add(clicking(field, labels, openings.subList(0, Math.min(left, openings.size()))));
            left -= openings.size();
        }
        return boards;
    }

    /** Different Expert boards (16×30, 99 mines), each with a click on its largest opening. */
    public static List<Workload> expertGames(int count, long seed) {
        return LongStream.range(0, count)
                .mapToObj(game ->
                        largestOpening(Fields.random(EXPERT_GAME.rows(), EXPERT_GAME.cols(), 99, seed * count + game)))
                .toList();
    }

    /** A click on the largest opening that is still hidden, or on a wall if there is none. */
    public static Workload largestOpening(int[][] field) {
        RunLabels labels = RunLabels.ofHiddenZeros(field);
        return labels.count() == 0
                ? new Workload(field, List.of(new Cell(0, 0)), 0)
                : clicking(field, labels, List.of(labels.largest()));
    }

    private static Stream<int[][]> boards(String shape, Size size, long seed) {
        int count = size.boardsFor(DISTINCT_CELLS);
        return LongStream.range(0, count)
                .mapToObj(i -> Shape.named(shape).field(size.rows(), size.cols(), seed + (i << 32)));
    }

    private static Workload clicking(int[][] field, RunLabels labels, List<Integer> openings) {
        return new Workload(
                field,
                openings.stream()
                        .map(opening -> new Cell(labels.firstRow(opening), labels.firstCol(opening)))
                        .toList(),
                openings.stream().mapToLong(labels::size).sum());
    }
}
