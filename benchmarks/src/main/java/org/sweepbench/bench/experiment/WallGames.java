package org.sweepbench.bench.experiment;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sweepbench.bench.workload.Size;

/**
 * Games in which every wall of a board comes down, in a random order. After each, two of the open cells are picked at random,
 * and the question is whether they are connected.
 */
public final class WallGames {
    private static final int DISTINCT_WALLS = 100_000;

    private final Size size;
    private final int[][] games; // for each step of a game: the wall that falls, and the two cells of its question

    public WallGames(Size size, long seed) {
        this.size = size;
        Random random = new Random(seed);
        games = Stream.generate(() -> randomGame(random))
                .limit(size.boardsFor(DISTINCT_WALLS))
                .toArray(int[][]::new);
    }

    public int count() {
        return games.length;
    }

    /** How many of a game's questions have the answer yes. */
    public long play(int game, Function<Size, Connections> method) {
        Connections board = method.apply(size);
        int[] steps = games[game];
        long connected = 0;
        for (int at = 0; at < steps.length; at += 3) {
            board.removeWall(steps[at]);
            connected += board.connected(steps[at + 1], steps[at + 2]) ? 1 : 0;
        }
        return connected;
    }

    private int[] randomGame(Random random) {
        List<Integer> walls = Connections.cellsOf(size).boxed().collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(walls, random);
        return IntStream.range(0, walls.size())
                .flatMap(step -> IntStream.of(step, random.nextInt(step + 1), random.nextInt(step + 1)))
                .map(walls::get)
                .toArray();
    }
}
