package org.sweepbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import org.sweepbench.board.Cell;
import org.sweepbench.strategy.PreparedField;
import org.sweepbench.strategy.RevealStrategy;
import org.sweepbench.testing.Grids;
import org.sweepbench.testing.Scenario;
import org.sweepbench.testing.Scenarios;

/** What must hold of any right strategy. None of these needs the oracle. */
@PropertyDefaults(tries = 150)
class LawProperties {
    @Provide
    Arbitrary<Scenario> any() {
        return Scenarios.any();
    }

    @Property(seed = "11")
    void nothingButZerosChangesAndTheCountIsTheirs(@ForAll("any") Scenario scenario) {
        forEachStrategy((name, strategy) -> {
            int[][] before = scenario.field();
            int[][] after = scenario.field();
            long count = strategy.reveal(after, scenario.row, scenario.col);
            List<Cell> changed = Grids.cells(after, (r, c) -> after[r][c] != before[r][c]);
            assertThat(changed)
                    .as(name)
                    .hasSize((int) count)
                    .allMatch(cell -> before[cell.row()][cell.col()] == 0 && after[cell.row()][cell.col()] == -2);
        });
    }

    @Property(seed = "12")
    void aSecondClickChangesNothing(@ForAll("any") Scenario scenario) {
        forEachStrategy((name, strategy) -> {
            int[][] once = clicked(strategy, scenario.field(), scenario.row, scenario.col);
            int[][] twice = Grids.copy(once);
            assertThat(strategy.reveal(twice, scenario.row, scenario.col))
                    .as(name)
                    .isZero();
            Grids.assertSame(name, twice, once);
        });
    }

    @Property(seed = "13")
    void anyCellOfAnOpeningGivesTheSameResult(@ForAll("any") Scenario scenario, @ForAll int pick) {
        forEachStrategy((name, strategy) -> {
            int[][] before = scenario.field();
            int[][] after = clicked(strategy, scenario.field(), scenario.row, scenario.col);
            List<Cell> opened = Grids.cells(after, (r, c) -> after[r][c] != before[r][c]);
            Cell other = opened.isEmpty()
                    ? new Cell(scenario.row, scenario.col)
                    : opened.get(Math.floorMod(pick, opened.size()));
            Grids.assertSame(name, clicked(strategy, before, other.row(), other.col()), after);
        });
    }

    @Property(seed = "14")
    void transposingAndMirroringCommuteWithAClick(@ForAll("any") Scenario scenario) {
        forEachStrategy((name, strategy) -> {
            int[][] field = scenario.field();
            int[][] transposed = clicked(strategy, Grids.transposed(field), scenario.col, scenario.row);
            int[][] mirrored =
                    clicked(strategy, Grids.mirrored(field), scenario.row, field[0].length - 1 - scenario.col);
            strategy.reveal(field, scenario.row, scenario.col);
            Grids.assertSame(name + " transposed", transposed, Grids.transposed(field));
            Grids.assertSame(name + " mirrored", mirrored, Grids.mirrored(field));
        });
    }

    @Property(seed = "15")
    void clickOrderDoesNotMatter(@ForAll("any") Scenario scenario, @ForAll long seed) {
        List<Cell> clicks = randomClicks(scenario.field(), seed);
        List<Cell> shuffled = new ArrayList<>(clicks);
        Collections.shuffle(shuffled, new Random(seed));
        forEachStrategy((name, strategy) -> {
            int[][] inOrder = scenario.field();
            int[][] outOfOrder = scenario.field();
            clicks.forEach(click -> strategy.reveal(inOrder, click.row(), click.col()));
            shuffled.forEach(click -> strategy.reveal(outOfOrder, click.row(), click.col()));
            Grids.assertSame(name, outOfOrder, inOrder);
        });
    }

    @Property(seed = "16")
    void preparedAndOneShotUseAgree(@ForAll("any") Scenario scenario, @ForAll long seed) {
        forEachStrategy((name, strategy) -> {
            int[][] oneShot = scenario.field();
            int[][] field = scenario.field();
            PreparedField prepared = strategy.prepare(field);
            Grids.assertSame(name + " after preparing", field, oneShot);
            for (Cell click : randomClicks(field, seed)) {
                assertThat(prepared.reveal(click.row(), click.col()))
                        .as(name)
                        .isEqualTo(strategy.reveal(oneShot, click.row(), click.col()));
            }
            Grids.assertSame(name, field, oneShot);
        });
    }

    private static void forEachStrategy(BiConsumer<String, RevealStrategy> law) {
        Strategies.names().forEach(name -> law.accept(name, Strategies.named(name)));
    }

    private static int[][] clicked(RevealStrategy strategy, int[][] field, int row, int col) {
        strategy.reveal(field, row, col);
        return field;
    }

    private static List<Cell> randomClicks(int[][] field, long seed) {
        Random random = new Random(seed);
        return Stream.generate(() -> new Cell(random.nextInt(field.length), random.nextInt(field[0].length)))
                .limit(12)
                .toList();
    }
}
