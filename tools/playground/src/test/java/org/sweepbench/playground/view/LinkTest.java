package org.sweepbench.playground.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Fields;
import org.sweepbench.playground.predict.Quiz;

class LinkTest {
    private static final List<String> TWO = List.of("scanline", "bfs-deque");

    /** Users keep links. These must open as they do now in every release. */
    @Test
    void version1Opens() {
        View mines = Link.read("file:///any/playground.html#v1.3.5.mABA.1.4.scanline_bfs-deque.3.20.2f868628");
        assertThat(mines.field()).isDeepEqualTo(new int[][] {{0, 0, 0, 0, 0}, {0, 1, 1, 1, 0}, {0, 1, -1, 1, 0}});
        assertThat(List.of(mines.click(), mines.strategies(), mines.step(), mines.speed()))
                .containsExactly(new Cell(1, 4), TWO, 3, 20);
        assertThat(Link.read("v1.2.3.c08rm00.0.0.adaptive.0.0.50db0f68").field())
                .isDeepEqualTo(new int[][] {{0, 8, -2}, {-1, 0, 0}});
    }

    @Test
    void version2Opens() {
        View view = Link.read("v2.3.5.mABA.1.4.own1_scanline.3.20.dfs-stack_2_10_14_4.d14b1498");
        assertThat(view.field()).isDeepEqualTo(new int[][] {{0, 0, 0, 0, 0}, {0, 1, 1, 1, 0}, {0, 1, -1, 1, 0}});
        assertThat(List.of(view.click(), view.lanes(), view.step(), view.speed(), view.quiz()))
                .containsExactly(
                        new Cell(1, 4),
                        List.of("own1", "scanline"),
                        3,
                        20,
                        new Quiz("dfs-stack", 2, 10, List.of(14, 4)));
        assertThat(Link.read("v2.3.5.mABA.1.4.scanline.0.0.watch.fa804722").quiz())
                .isNull();
    }

    @Test
    void linksThatTheFirstReleaseWroteOpen() {
        View odd = Link.read("v1.2.3.c01m05r.1.0.bitboard_adaptive_dfs-stack.0.0.2209dc7e");
        assertThat(odd.field()).isDeepEqualTo(new int[][] {{0, 1, -1}, {0, 5, -2}});
        assertThat(odd.strategies()).containsExactly("bitboard", "adaptive", "dfs-stack");
        View game =
                Link.read("v1.16.30.mFQBlgFSBABCSENBESAgAoICQAhhFYAAEBAACgAwAhagS2BIYBAAAImDAUATbEAkFGABBECWAIMgAAEIJ"
                        + ".5.18.bfs-deque_dfs-recursive_union-find_scanline.0.0.cba2ae64");
        assertThat(game.field()).isDeepEqualTo(Fields.random(16, 30, 99, 7));
        assertThat(game.click()).isEqualTo(new Cell(5, 18));
    }

    @Property(tries = 200, seed = "1")
    void anyViewComesBack(
            @ForAll @IntRange(min = 1, max = 128) int rows,
            @ForAll @IntRange(min = 1, max = 128) int cols,
            @ForAll long seed,
            @ForAll boolean numbersAgree) {
        Random random = new Random(seed);
        int[][] field = new int[rows][];
        Arrays.setAll(field, row -> random.ints(cols, -2, 9).toArray());
        View view = new View(
                numbersAgree ? Fields.numberFromMines(field) : field,
                new Cell(random.nextInt(rows), random.nextInt(cols)),
                TWO,
                random.nextInt(50_000),
                20,
                numbersAgree ? null : new Quiz("union-find", 3, 10, List.of(0, rows * cols - 1)));
        assertThat(Link.write(view)).matches("[-\\w.]+");
        View back = Link.read(Link.write(view));
        assertThat(Arrays.deepEquals(back.field(), field)).isTrue();
        // A record compares an array by its identity, so the rest is compared on one and the same field.
        assertThat(new View(field, back.click(), back.lanes(), back.step(), back.speed(), back.quiz()))
                .isEqualTo(view);
    }

    @Test
    void aLinkThatIsCutOrChangedAnywhereIsRefused() {
        String link = Link.write(Preset.opening());
        for (int i = 0; i < link.length(); i++) {
            for (String damaged : List.of(link.substring(0, i), link.substring(0, i) + "~" + link.substring(i + 1))) {
                assertThatThrownBy(() -> Link.read(damaged)).hasMessageContaining("damaged");
            }
        }
    }

    @Test
    void aLinkSurvivesMail() {
        String link = Link.write(Preset.opening());
        String mailed = "See <page.html#" + link.substring(0, 40) + "\r\n " + link.substring(40) + ">.";
        assertThat(Link.isIn(mailed)).isTrue();
        assertThat(Link.write(Link.read(mailed))).isEqualTo(link);
    }

    @ParameterizedTest
    @CsvSource({
        "v3.anything, newer Sweepbench",
        "v2.1.1.mAA.0.0.scanline.0.1, damaged",
        "v2.1.1.mAA.0.0.scanline.0.1.bfs-deque_0, damaged",
        "v2.1.1.mAA.0.0.scanline.0.1.bfs-deque_0_5_1, damaged",
        "v2.1.1.mAA.0.0.scanline.0.1.bfs-deque_0_0, 1 to 100 questions",
        "v2.1.1.mAA.0.0.scanline.0.1.scanline_0_5, cannot be predicted",
        "v1.999999.999999.m.0.0.scanline.0.1, too large",
        "v1.1.1.mAA.0.1.scanline.0.1, damaged",
        "v1.1.2.c0.0.0.scanline.0.1, damaged",
        "v1.1.1.cx.0.0.scanline.0.1, damaged",
        "v1.1.1.mAA.0.0.parallel.0.1, no strategy named 'parallel'"
    })
    void aWellFormedLinkCanStillBeRefused(String body, String message) {
        assertThatThrownBy(() -> Link.read(body + "." + Integer.toHexString(body.hashCode())))
                .hasMessageContaining(message);
    }
}
