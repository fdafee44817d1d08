package org.sweepbench.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepbench.Strategies;

class PackedWallsTest {
    @ParameterizedTest
    @CsvSource({"1, 1", "3, 200", "200, 3", "64, 128", "131, 70", "70, 131"})
    void wallsAreClickedAsInAFieldAndStayWhenAllIsHiddenAgain(int rows, int cols) {
        Random random = new Random(rows);
        int[][] walls = Stream.generate(() -> random.ints(cols, 0, 2).toArray())
                .limit(rows)
                .toArray(int[][]::new);
        int[][] field = Fields.copy(walls);
        PackedBoard board = PackedBoard.ofWalls(walls);
        for (int click = 0; click < 20; click++) {
            int row = random.nextInt(rows);
            int col = random.nextInt(cols);
            assertThat(board.reveal(row, col))
                    .isEqualTo(Strategies.named("bfs-deque").reveal(field, row, col));
        }
        assertThat(board.toField()).isDeepEqualTo(field);

        PackedBoard midGame = PackedBoard.ofWalls(field);
        assertThat(midGame.toField()).isDeepEqualTo(field);
        midGame.hideAll();
        assertThat(midGame.toField()).isDeepEqualTo(walls);
    }
}
