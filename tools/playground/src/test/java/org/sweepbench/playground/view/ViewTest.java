package org.sweepbench.playground.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sweepbench.playground.predict.Quiz;

class ViewTest {
    private static final List<String> BFS = List.of("bfs-deque");

    @Test
    void aRevealedCellOutlastsAResizeAndAMineThatDoesNotTouchIt() {
        View view = View.of(new int[][] {{-2, -2, 1, -1}}, BFS);
        assertThat(view.resized(2, 4).field()).isDeepEqualTo(new int[][] {{-2, -2, 1, -1}, {0, 0, 1, 1}});
        assertThat(view.withObstacle(0, 2, true).field()).isDeepEqualTo(new int[][] {{-2, 1, -1, -1}});
    }

    @Test
    void aMapOfWallsIsDrawnOnWithWalls() {
        View walls = View.of(new int[][] {{1, 0, 0, -2}}, BFS);
        assertThat(walls.withObstacle(0, 2, true).field()).isDeepEqualTo(new int[][] {{1, 0, 1, -2}});
        assertThat(walls.resized(1, 2).hasWalls()).isTrue();
        assertThat(View.of(new int[][] {{0, 1, -1}}, BFS).hasWalls()).isFalse();
    }

    @Test
    void aSolutionCountsAmongTheFourLanes() {
        View alone = Preset.opening().racing(List.of("own2"));
        assertThat(alone.racingBesideSolutions(Quiz.CLASSICS).lanes())
                .containsExactly("own2", "bfs-deque", "dfs-recursive", "dfs-stack");
        assertThatThrownBy(() -> alone.racing(List.of("own1", "own2", "own3", "scanline", "bitboard")))
                .hasMessageContaining("1 to 4");
    }

    @Test
    void answersBelongToOneClick() {
        View answered = Preset.opening().asking(new Quiz("dfs-stack", 5, 20, List.of(7)));
        assertThat(answered.clicking(0, 0).quiz()).isEqualTo(new Quiz("dfs-stack", 0, 20, List.of()));
    }
}
