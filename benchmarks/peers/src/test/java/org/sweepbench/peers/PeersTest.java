package org.sweepbench.peers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.sweepbench.Minesweeper;
import org.sweepbench.bench.contender.Arena;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.Workload;
import org.sweepbench.bench.workload.Workloads;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Fields;
import org.sweepbench.board.Shape;

/** Each peer opens exactly the cells that we do. */
class PeersTest {
    static Stream<Arguments> peersAndShapes() {
        return Contenders.peers().stream()
                .flatMap(peer -> Shape.names().stream().map(shape -> arguments(peer, shape)));
    }

    @ParameterizedTest
    @MethodSource("peersAndShapes")
    void opensTheSameCellsEachTimeItIsRestored(String peer, String shape) {
        for (Size size : List.of(new Size(130, 197), new Size(61, 3), new Size(1, 40))) {
            Workload workload = Workloads.largestOpening(Shape.named(shape).field(size.rows(), size.cols(), 9));
            Cell click = workload.clicks().get(0);
            Set<Cell> ours = Minesweeper.uncover(Fields.copy(workload.field()), click.row(), click.col())
                    .opened();
            Arena arena = Contenders.named(peer).load(workload.field());
            for (int round = 0; round < 2 && !ours.isEmpty(); round++) {
                arena.restore();
                assertThat(revealedIn(arena, size)).isEmpty();
                assertThat(arena.revealedCount(arena.reveal(click.row(), click.col())))
                        .isEqualTo(ours.size());
                assertThat(revealedIn(arena, size)).isEqualTo(List.copyOf(ours));
            }
        }
    }

    /** A wall of one cell, unlike the numbers around a mine, can be passed at its corners. */
    @Test
    void thePeersAndThePackedBoardAgreeOnWalls() {
        Random random = new Random(3);
        Workload walls = Workloads.largestOpening(
                Stream.generate(() -> random.ints(150, 0, 2).toArray())
                        .limit(90)
                        .toArray(int[][]::new));
        Cell click = walls.clicks().get(0);
        assertThat(Stream.concat(Contenders.peers().stream(), Stream.of(Contenders.PACKED)))
                .allSatisfy(name -> {
                    Arena arena = Contenders.named(name).load(walls.field());
                    for (int round = 0; round < 2; round++) {
                        arena.restore();
                        assertThat(arena.revealedCount(arena.reveal(click.row(), click.col())))
                                .isEqualTo(walls.opens());
                    }
                });
    }

    /** This corridor turns back more often than one call of Leptonica's fill will follow. */
    @Test
    void leptonicaIsCalledUntilALongSnakeIsFull() {
        Workload snake = Workloads.largestOpening(Shape.named("snake-columns").field(40, 2000, 1));
        Arena arena = Contenders.named(Contenders.LEPTONICA_FILL).load(snake.field());
        for (int round = 0; round < 2; round++) {
            arena.restore();
            assertThat(arena.revealedCount(arena.reveal(0, 0))).isEqualTo(snake.opens());
        }
    }

    @ParameterizedTest
    @CsvSource({"7, 65535", "65535, 7", "7, 200000", "200000, 7"})
    void onAThinBoardAPeerIsRightOrNamesItsLimit(int rows, int cols) {
        for (String peer : Contenders.peers()) {
            if (peer.equals("opencv-floodfill") && Math.max(rows, cols) > 65_535) {
                assertThatThrownBy(() -> Contenders.named(peer).load(new int[rows][cols]))
                        .hasMessageContaining("at most 65,535 cells a side");
            } else {
                Arena arena = Contenders.named(peer).load(new int[rows][cols]);
                arena.restore();
                assertThat(arena.revealedCount(arena.reveal(0, 0))).as(peer).isEqualTo((long) rows * cols);
            }
        }
    }

    private static List<Cell> revealedIn(Arena arena, Size size) {
        return IntStream.range(0, (int) size.cells())
                .mapToObj(i -> new Cell(i / size.cols(), i % size.cols()))
                .filter(cell -> arena.isRevealed(cell.row(), cell.col()))
                .toList();
    }
}
