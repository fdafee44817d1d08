package org.sweepbench.bench;

import java.util.function.Function;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.sweepbench.bench.experiment.Connections;
import org.sweepbench.bench.experiment.ConnectionsBySearch;
import org.sweepbench.bench.experiment.ConnectionsByUnionFind;
import org.sweepbench.bench.experiment.WallGames;
import org.sweepbench.bench.workload.Size;

/**
 * Does union-find win at the question that it was made for? Walls come down one by one, and after each we ask whether two
 * cells are connected. One operation is a whole game, and its time for each cell is that for one wall and one question.
 *
 * <p>The two cells differ every time. For one fixed pair, a single search that goes on as the walls fall would do.
 */
public class FallingWalls extends Settings {
    /** A search takes time quadratic in the cells, so the board is small. */
    public static final String SIDE = "50";

    @Param(SIDE)
    public String size;

    /** The same games for either method. */
    public static class Boards extends FreshBoards {
        @Setup(Level.Trial)
        public void load(FallingWalls benchmark, BenchmarkParams params) {
            hold(work(methodOf(params), Size.parse(benchmark.size), benchmark.seed));
        }
    }

    @Benchmark
    public void unionFind(Boards boards, Revealed revealed) {
        revealed.perCell += boards.work.run();
    }

    @Benchmark
    public void search(Boards boards, Revealed revealed) {
        revealed.perCell += boards.work.run();
    }

    /** The work of the benchmark method with this name. */
    public static Work work(String method, Size size, long seed) {
        WallGames games = new WallGames(size, seed);
        long[] expected = IntStream.range(0, games.count())
                .mapToLong(game -> games.play(game, ConnectionsByUnionFind::new))
                .toArray();
        Function<Size, Connections> way =
                method.equals("search") ? ConnectionsBySearch::new : ConnectionsByUnionFind::new;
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
