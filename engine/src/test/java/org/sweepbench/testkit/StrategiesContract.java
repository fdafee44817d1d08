package org.sweepbench.testkit;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Shape;
import org.sweepbench.strategy.RevealStrategy;

/**
 * What every {@link RevealStrategy} must do. It tests several strategies at once, so that each board and the oracle's
 * answer are made only once. For a single strategy, extend {@link RevealStrategyContract}.
 */
// jqwik could shrink only a board's sides and seed. Scenario shrinks the board itself.
@PropertyDefaults(tries = 150, shrinking = ShrinkingMode.OFF)
public abstract class StrategiesContract {
    /** The strategies to test, by the names that a failure gives them. */
    protected abstract Map<String, RevealStrategy> strategies();

    /** Told of each generated board on which all agreed with the oracle, with the name of its generator. */
    protected void agreedOn(String generator, Scenario scenario) {}

    // Examples, and all patterns of a size

    @Example
    public void passesTheFourExamples() {
        SmallPatterns.theFourExamples().forEach(this::checkAll);
    }

    @Example
    public void agreesOnEveryPatternUpToFourByFour() {
        Map<String, RevealStrategy> strategies = strategies();
        SmallPatterns.forEach(4, scenario -> strategies.forEach(scenario::check));
    }

    @Example
    public void agreesOnEveryPatternAtEverySeam() {
        Map<String, RevealStrategy> strategies = strategies();
        for (Seam seam : Seam.atPowersOfTwo()) {
            seam.forEachCrossing(200_000, board -> strategies.forEach(board::check));
        }
    }

    @Example
    public void agreesOnEveryShape() {
        for (String shape : Shape.names()) {
            for (int[] size : new int[][] {{130, 197}, {197, 130}, {9, 700}, {700, 9}}) {
                int[][] field = Shape.named(shape).field(size[0], size[1], 7);
                List<Cell> zeros = Grids.cells(field, (row, col) -> field[row][col] == 0);
                Cell click = zeros.get(zeros.size() / 2);
                checkGenerated("shapes", new Scenario(field, click.row(), click.col()));
            }
        }
    }

    @Example
    public void revealsAMillionCellsInOneLine() {
        checkAll(new Scenario(new int[1][1_000_000], 0, 333_333));
        checkAll(new Scenario(new int[1_000_000][1], 333_333, 0));
    }

    // Generated boards

    @Property(tries = 600, seed = "1")
    public void agreesOnRealBoards(@ForAll("real") Scenario scenario) {
        checkGenerated("real", scenario);
        requireTheHardCases(scenario);
    }

    @Property(tries = 600, seed = "2")
    public void agreesOnAnyWalls(@ForAll("walls") Scenario scenario) {
        checkGenerated("walls", scenario);
        requireTheHardCases(scenario);
    }

    @Property(tries = 200, seed = "3")
    public void agreesOnLargeBoards(@ForAll("large") Scenario scenario) {
        checkGenerated("large", scenario);
    }

    @Property(tries = 12, seed = "4")
    public void agreesOnCavesThatCorridorsLink(@ForAll("caves") Scenario scenario) {
        checkGenerated("caves", scenario);
    }

    @Property(tries = 300, seed = "6")
    public void agreesOnCorridorsThatRunDownTheColumns(@ForAll("upright") Scenario scenario) {
        checkGenerated("upright", scenario);
    }

    // Laws, which need no oracle

    @Property(seed = "11")
    public void nothingButZerosChangesAndTheCountIsTheirs(@ForAll("any") Scenario scenario) {
        requireOfAll(scenario, Laws::onlyZerosChange);
    }

    @Property(seed = "12")
    public void aSecondClickChangesNothing(@ForAll("any") Scenario scenario) {
        requireOfAll(scenario, Laws::aSecondClickChangesNothing);
    }

    @Property(seed = "13")
    public void anyCellOfAnOpeningGivesTheSameResult(@ForAll("any") Scenario scenario, @ForAll int pick) {
        requireOfAll(scenario, (strategy, board) -> Laws.anyCellGivesTheSame(strategy, board, pick));
    }

    @Property(seed = "14")
    public void transposingAndMirroringCommuteWithAClick(@ForAll("any") Scenario scenario) {
        requireOfAll(scenario, Laws::turningCommutes);
    }

    @Property(seed = "15")
    public void clickOrderDoesNotMatter(@ForAll("any") Scenario scenario, @ForAll long seed) {
        requireOfAll(scenario, (strategy, board) -> Laws.orderDoesNotMatter(strategy, board, new Random(seed)));
    }

    @Property(seed = "16")
    public void preparedAndOneShotUseAgree(@ForAll("any") Scenario scenario, @ForAll long seed) {
        requireOfAll(scenario, (strategy, board) -> Laws.preparingChangesNothing(strategy, board, new Random(seed)));
    }

    // The rest of what the interface promises

    @Example
    public void threadsMayShareItOnDifferentFields() {
        strategies()
                .forEach((name, strategy) -> IntStream.range(0, 24).parallel().forEach(seed -> {
                    int[][] field = Shape.named("scattered").field(300, 200, seed);
                    int zero = IntStream.range(151 * 200, 300 * 200)
                            .filter(cell -> field[cell / 200][cell % 200] == 0)
                            .findFirst()
                            .orElseThrow();
                    new Scenario(field, zero / 200, zero % 200).check(name + ", shared by threads", strategy);
                }));
    }

    @Example
    public void refusesAClickOffTheField() {
        int[][] field = new int[2][3];
        strategies().forEach((name, strategy) -> {
            for (Cell off : List.of(new Cell(-1, 0), new Cell(0, -1), new Cell(2, 0), new Cell(0, 3))) {
                String what = name + " must refuse a click on " + off + " of a 2x3 field";
                Class<?> refusal = IndexOutOfBoundsException.class;
                requireRefusal(what, field, refusal, () -> strategy.reveal(field, off.row(), off.col()));
                requireRefusal(
                        what, field, refusal, () -> strategy.prepare(field).reveal(off.row(), off.col()));
            }
        });
    }

    /** If your strategy is meant to trust its caller, override this with an empty method. */
    @Example
    public void refusesABadField() {
        int[] row = {0, 0};
        requireRefusal("a null field", null, NullPointerException.class);
        requireRefusal("a null row", new int[][] {{0, 0}, null}, NullPointerException.class);
        requireRefusal("a ragged field", new int[][] {{0, 0}, {0, 0}, {0}}, IllegalArgumentException.class);
        requireRefusal("two rows that are one array", new int[][] {row, {0, 0}, row}, IllegalArgumentException.class);
    }

    @Provide
    protected final Arbitrary<Scenario> real() {
        return Scenarios.real();
    }

    @Provide
    protected final Arbitrary<Scenario> walls() {
        return Scenarios.walls();
    }

    @Provide
    protected final Arbitrary<Scenario> any() {
        return Scenarios.any();
    }

    @Provide
    protected final Arbitrary<Scenario> large() {
        return Scenarios.large();
    }

    @Provide
    protected final Arbitrary<Scenario> caves() {
        return Scenarios.caves();
    }

    @Provide
    protected final Arbitrary<Scenario> upright() {
        return Scenarios.upright();
    }

    private void checkAll(Scenario scenario) {
        strategies().forEach(scenario::check);
    }

    private void checkGenerated(String generator, Scenario scenario) {
        checkAll(scenario);
        agreedOn(generator, scenario);
    }

    private void requireOfAll(Scenario scenario, BiConsumer<RevealStrategy, Scenario> law) {
        strategies().forEach((name, strategy) -> scenario.require(name, board -> law.accept(strategy, board)));
    }

    private static void requireTheHardCases(Scenario scenario) {
        long opened = scenario.expectedCount();
        long withoutDiagonals = Faults.FOUR_NEIGHBOURS.reveal(scenario.field(), scenario.row, scenario.col);
        Coverage.require("a link only through a corner", withoutDiagonals < opened, 10);
        Coverage.require("several openings", opened > 0 && Grids.count(scenario.expected(), 0) > 0, 20);
        Coverage.require("a click on a wall", opened == 0, 2);
        Coverage.require("more than a tile's worth of cells", opened > 4096, 5);
    }

    private void requireRefusal(String bad, int[][] field, Class<?> refusal) {
        strategies().forEach((name, strategy) -> {
            String what = name + " must refuse " + bad + ", as RevealStrategy.super.prepare(field) does";
            requireRefusal(what, field, refusal, () -> strategy.reveal(field, 0, 0));
            requireRefusal(what, field, refusal, () -> strategy.prepare(field));
        });
    }

    private static void requireRefusal(String what, int[][] field, Class<?> refusal, Runnable call) {
        String before = Arrays.deepToString(field);
        RuntimeException thrown = null;
        try {
            call.run();
        } catch (RuntimeException e) {
            thrown = e;
        }
        if (!refusal.isInstance(thrown)) {
            throw new AssertionError(
                    what + ": expected " + refusal.getSimpleName() + ", but got " + (thrown == null ? "none" : thrown),
                    thrown);
        }
        if (!Arrays.deepToString(field).equals(before)) {
            throw new AssertionError(what + ", but first it changed " + before + " to " + Arrays.deepToString(field));
        }
    }
}
