package org.sweepbench.bench;

import java.util.function.Function;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.sweepbench.bench.contender.Classic;
import org.sweepbench.bench.experiment.Connections;
import org.sweepbench.bench.experiment.ConnectionsBySearch;
import org.sweepbench.bench.experiment.ConnectionsByUnionFind;
import org.sweepbench.bench.experiment.WallGames;
import org.sweepbench.bench.harness.BenchmarkDescriptor;
import org.sweepbench.bench.harness.BenchmarkDescriptor.Occasion;
import org.sweepbench.bench.harness.BenchmarkDescriptor.Variant;
import org.sweepbench.bench.harness.JmhDefaults;
import org.sweepbench.bench.harness.Revealed;
import org.sweepbench.bench.harness.Trial;
import org.sweepbench.bench.harness.Work;
import org.sweepbench.bench.workload.Size;

/**
 * Does union-find win at the question that it was made for? Walls come down one by one, and after each we ask whether two
 * cells are connected. One operation is a whole game, and its time for each cell is that for one wall and one question.
 *
 * <p>Its rival keeps a label on every cell, and relabels by a search. The two cells differ every time. For one fixed pair, a single search that goes on as the walls fall would do.
 */
public class FallingWalls extends JmhDefaults {
    @Param("50")
    public String size;

    @Benchmark
    public void unionFind(FreshBoards boards, Revealed revealed) {
        revealed.perCell += boards.work.run();
    }

    @Benchmark
    public void search(FreshBoards boards, Revealed revealed) {
        revealed.perCell += boards.work.run();
    }

    static final BenchmarkDescriptor DESCRIPTOR = new BenchmarkDescriptor.Experiment(
            FallingWalls.class,
            "The question that union-find was made for",
            Occasion.CLASSICS,
            new Variant(
                    "unionFind",
                    "walls come down one by one, and after each union-find says whether two open cells are connected",
                    trial -> games(trial, ConnectionsByUnionFind::new),
                    Classic.UNION_FIND.strategy()),
            new Variant(
                    "search",
                    "searches in place of union-find's sets",
                    trial -> games(trial, ConnectionsBySearch::new),
                    "search"));

    private static Work games(Trial trial, Function<Size, Connections> way) {
        Size size = trial.size();
        WallGames games = new WallGames(size, trial.seed());
        long[] expected = IntStream.range(0, games.count())
                .mapToLong(game -> games.play(game, ConnectionsByUnionFind::new))
                .toArray();

        return new Work() {
            private int game;
            private long connected;

            @Override
            public void restore() {
                game = (game + 1) % games.count();
            }

            @Override
            public long run() {
                connected = games.play(game, way);
                return size.cells();
            }

            @Override
            public void check() {
                if (connected != expected[game]) {
                    throw new IllegalStateException(
                            "found " + connected + " connected pairs, but there are " + expected[game]);
                }
            }
        };
    }
}
