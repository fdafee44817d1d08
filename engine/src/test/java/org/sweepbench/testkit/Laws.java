package org.sweepbench.testkit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.sweepbench.board.Cell;
import org.sweepbench.strategy.PreparedField;
import org.sweepbench.strategy.RevealStrategy;

/** What must hold of any right strategy on any board. None of these needs the oracle. */
final class Laws {
    private Laws() {}

    static void onlyZerosChange(RevealStrategy strategy, Scenario board) {
        int[][] before = board.field();
        int[][] after = board.field();
        long count = strategy.reveal(after, board.row, board.col);
        int[][] allowed = Grids.of(
                before.length, before[0].length, (r, c) -> before[r][c] == 0 && after[r][c] != 0 ? -2 : before[r][c]);
        Grids.assertSame("a click may only turn zeros into -2", after, allowed);
        Grids.assertCount("a click", count, Grids.count(before, 0) - Grids.count(after, 0));
    }

    static void aSecondClickChangesNothing(RevealStrategy strategy, Scenario board) {
        int[][] once = clicked(strategy, board.field(), board.row, board.col);
        int[][] twice = Grids.copy(once);
        long count = strategy.reveal(twice, board.row, board.col);
        Grids.assertSame("a second click", twice, once);
        Grids.assertCount("a second click", count, 0);
    }

    static void anyCellGivesTheSame(RevealStrategy strategy, Scenario board, int pick) {
        int[][] before = board.field();
        int[][] after = clicked(strategy, board.field(), board.row, board.col);
        List<Cell> opened = Grids.cells(after, (r, c) -> after[r][c] != before[r][c]);
        Cell other = opened.isEmpty() ? new Cell(board.row, board.col) : opened.get(Math.floorMod(pick, opened.size()));
        Grids.assertSame(
                "clicked on " + other + " instead", clicked(strategy, before, other.row(), other.col()), after);
    }

    static void turningCommutes(RevealStrategy strategy, Scenario board) {
        int[][] field = board.field();
        int[][] transposed = clicked(strategy, Grids.transposed(field), board.col, board.row);
        int[][] mirrored = clicked(strategy, Grids.mirrored(field), board.row, field[0].length - 1 - board.col);
        strategy.reveal(field, board.row, board.col);
        Grids.assertSame("transposed, clicked and turned back", Grids.transposed(transposed), field);
        Grids.assertSame("mirrored, clicked and turned back", Grids.mirrored(mirrored), field);
    }

    static void orderDoesNotMatter(RevealStrategy strategy, Scenario board, Random random) {
        int[][] inOrder = board.field();
        int[][] outOfOrder = board.field();
        List<Cell> clicks = randomClicks(inOrder, random);
        List<Cell> shuffled = new ArrayList<>(clicks);
        Collections.shuffle(shuffled, random);
        clicks.forEach(click -> strategy.reveal(inOrder, click.row(), click.col()));
        shuffled.forEach(click -> strategy.reveal(outOfOrder, click.row(), click.col()));
        Grids.assertSame("clicks on " + shuffled + " against " + clicks, outOfOrder, inOrder);
    }

    static void preparingChangesNothing(RevealStrategy strategy, Scenario board, Random random) {
        int[][] oneShot = board.field();
        int[][] field = board.field();
        PreparedField prepared = strategy.prepare(field);
        Grids.assertSame("after preparing", field, oneShot);
        List<Cell> clicks = randomClicks(field, random);
        for (Cell click : clicks) {
            Grids.assertCount(
                    "a prepared click on " + click,
                    prepared.reveal(click.row(), click.col()),
                    strategy.reveal(oneShot, click.row(), click.col()));
        }
        Grids.assertSame("prepared clicks on " + clicks, field, oneShot);
    }

    private static int[][] clicked(RevealStrategy strategy, int[][] field, int row, int col) {
        strategy.reveal(field, row, col);
        return field;
    }

    private static List<Cell> randomClicks(int[][] field, Random random) {
        return Stream.generate(() -> new Cell(random.nextInt(field.length), random.nextInt(field[0].length)))
                .limit(12)
                .toList();
    }
}
