package org.sweepbench;

import static org.sweepbench.testing.Coverage.require;

import java.util.List;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Shape;
import org.sweepbench.testing.Faults;
import org.sweepbench.testing.Grids;
import org.sweepbench.testing.Scenario;
import org.sweepbench.testing.Scenarios;

/** Every strategy against the oracle on generated boards, with proof that the boards hold what makes a fill go wrong. */
class EquivalenceProperties {
    @Provide
    Arbitrary<Scenario> real() {
        return Scenarios.real();
    }

    @Provide
    Arbitrary<Scenario> walls() {
        return Scenarios.walls();
    }

    /** Wide enough for several chunks, and tall enough for several bands. */
    @Provide
    Arbitrary<Scenario> large() {
        Arbitrary<Integer> heights = Arbitraries.of(3, 65, 130, 191, 259, 450);
        Arbitrary<Integer> widths = Arbitraries.of(300, 1023, 1024, 1025, 1100, 2113);
        return Arbitraries.oneOf(
                Scenarios.real(heights, widths), Scenarios.walls(heights, widths), Scenarios.real(widths, heights));
    }

    @Provide
    Arbitrary<Scenario> caves() {
        return Scenarios.caves();
    }

    /** Large enough for a click to take its first cells one by one. */
    @Provide
    Arbitrary<Scenario> vast() {
        return Scenarios.real(Arbitraries.of(1030), Arbitraries.of(2050));
    }

    @Provide
    Arbitrary<Scenario> upright() {
        return Scenarios.upright(
                Arbitraries.integers().between(600, 3000),
                Arbitraries.integers().between(3, 70));
    }

    @Property(tries = 600, seed = "1")
    void agreeOnRealBoards(@ForAll("real") Scenario scenario) {
        checkAll(scenario);
        requireTheHardCases(scenario);
    }

    @Property(tries = 600, seed = "2")
    void agreeOnAnyWalls(@ForAll("walls") Scenario scenario) {
        checkAll(scenario);
        requireTheHardCases(scenario);
    }

    @Property(tries = 200, seed = "3")
    void agreeAcrossEverySwitchInsideAdaptive(@ForAll("large") Scenario scenario) {
        checkAll(scenario);
        requirePaths(
                scenario,
                "spans and no tile",
                "long spans and no tile",
                "tiles after spans",
                "one tile packed",
                "chunk claimed",
                "alike words",
                "there and back from the first line",
                "there and back from the last line",
                "a chunk retired early",
                "strokes",
                "cells written one by one",
                "cells given back at once");
    }

    @Property(tries = 12, seed = "4")
    void agreeWhereAdaptiveChangesBackAndForth(@ForAll("caves") Scenario scenario) {
        checkAll(scenario);
        requirePaths(scenario, "spans after tiles", "tiles after spans again");
    }

    @Property(tries = 8, seed = "5")
    void agreeOnFieldsTooLargeForTheCache(@ForAll("vast") Scenario scenario) {
        scenario.check("adaptive", Strategies.named("adaptive"));
        requirePaths(scenario, "several cells", "windows after cells");
    }

    @Property(tries = 300, seed = "6")
    void agreeOnCorridorsThatRunAlongTheWords(@ForAll("upright") Scenario scenario) {
        checkAll(scenario);
        requirePaths(scenario, "straight through");
    }

    @ParameterizedTest
    @MethodSource("org.sweepbench.board.Shape#names")
    void agreeOnEveryShape(String shape) {
        for (int[] size : new int[][] {{130, 197}, {197, 130}, {9, 700}, {700, 9}}) {
            int[][] field = Shape.named(shape).field(size[0], size[1], 7);
            List<Cell> zeros = Grids.cells(field, (row, col) -> field[row][col] == 0);
            Cell click = zeros.get(zeros.size() / 2);
            checkAll(new Scenario(field, click.row(), click.col()));
        }
    }

    private static void checkAll(Scenario scenario) {
        Strategies.names().forEach(name -> scenario.check(name, Strategies.named(name)));
        scenario.check("uncover", EquivalenceProperties::revealWhatUncoverTells);
    }

    private static long revealWhatUncoverTells(int[][] field, int row, int col) {
        Set<Cell> opened = Minesweeper.uncover(Grids.copy(field), row, col).opened();
        opened.forEach(cell -> field[cell.row()][cell.col()] = Minesweeper.REVEALED);
        return opened.size();
    }

    private static void requireTheHardCases(Scenario scenario) {
        long opened = scenario.expectedCount();
        long withoutDiagonals = Faults.FOUR_NEIGHBOURS.reveal(scenario.field(), scenario.row, scenario.col);
        require("a link only through a corner", withoutDiagonals < opened, 10);
        require("several openings", opened > 0 && Grids.count(scenario.expected(), 0) > 0, 20);
        require("a click on a wall", opened == 0, 2);
        require("more than a tile's worth of cells", opened > 4096, 5);
        requirePaths(scenario, "cells alone", "one window alone", "several windows alone", "spans after windows");
    }

    private static void requirePaths(Scenario scenario, String... paths) {
        Set<String> taken = AdaptivePaths.takenIn(scenario);
        for (String path : paths) {
            require(path, taken.contains(path), 2);
        }
    }
}
