package org.sweepbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import org.sweepbench.internal.bits.FieldTiles;
import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.registry.CoreStrategies;
import org.sweepbench.internal.threaded.Parallel;
import org.sweepbench.testkit.Grids;
import org.sweepbench.testkit.Scenario;
import org.sweepbench.testkit.Scenarios;

/** Each fill against the oracle, on few enough boards for PIT to try them on every mutant. */
@PropertyDefaults(shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
class QuickFillProperties {
    @Provide
    Arbitrary<Scenario> small() {
        Arbitrary<Integer> sides = Arbitraries.integers().between(1, 30);
        return Scenarios.walls(sides, sides);
    }

    @Provide
    Arbitrary<Scenario> fewTiles() {
        return Arbitraries.oneOf(
                Scenarios.any(), Scenarios.upright(Arbitraries.of(200, 330), Arbitraries.of(3, 20, 70)));
    }

    @Provide
    Arbitrary<Scenario> manyTiles() {
        Arbitrary<Integer> shortSides = Arbitraries.of(3, 70, 131);
        Arbitrary<Integer> longSides = Arbitraries.of(330, 1100);
        return Arbitraries.oneOf(Scenarios.real(shortSides, longSides), Scenarios.walls(longSides, shortSides));
    }

    @Provide
    Arbitrary<Scenario> stripes() {
        return Scenarios.walls(Arbitraries.of(200), Arbitraries.of(1024), Arbitraries.of(100, 300, 400));
    }

    @Property(tries = 200, seed = "91")
    void onSmallBoards(@ForAll("small") Scenario scenario) {
        CoreStrategies.create(DetailObserver.IDLE).forEach((name, strategy) -> {
            scenario.check(name, strategy);
            scenario.check(
                    name + ", prepared",
                    (field, row, col) -> strategy.prepare(field).reveal(row, col));
        });
    }

    @Property(tries = 150, seed = "92")
    void onAFewTiles(@ForAll("fewTiles") Scenario scenario) {
        checkTheTunedFills(scenario);
        scenario.check("packed", Fills::packed);
    }

    @Property(tries = 20, seed = "93")
    void onManyTiles(@ForAll("manyTiles") Scenario scenario) {
        checkTheTunedFills(scenario);
        scenario.check("uncover", Fills::uncover);
        int[][] field = scenario.field();
        assertThat(FieldTiles.count(field, scenario.row, scenario.col)).isEqualTo(scenario.expectedCount());
        Grids.assertSame("only counted", field, scenario.field());
    }

    /** Only on so large a field does a click try single cells first. Its first tiles are packed in plain loops. */
    @Property(tries = 60, seed = "95")
    void inTheCornerOfAVastField(@ForAll("small") Scenario scenario) {
        int[][] small = scenario.field();
        int[][] field = new int[32][1 << 16];
        for (int row = 0; row < field.length; row++) {
            Arrays.fill(field[row], 0, 64, 1);
        }
        for (String name : new String[] {"bitboard", "adaptive"}) {
            for (int row = 0; row < small.length; row++) {
                System.arraycopy(small[row], 0, field[row], 0, small[row].length);
            }
            assertThat(Strategies.named(name).reveal(field, scenario.row, scenario.col))
                    .isEqualTo(scenario.expectedCount());
            Grids.assertSame(
                    name, Grids.of(small.length, small[0].length, (row, col) -> field[row][col]), scenario.expected());
        }
    }

    /** A ragged patch starts the tiles, and they hand the corridor that winds on from it back to the spans. */
    @Example
    void fromAPatchIntoALongCorridor() {
        int[][] field = Grids.of(500, 1000, (row, col) -> {
            boolean inPatch = row < 40 && col < 40 && (row + col) % 2 == 0;
            boolean inCorridor = row % 40 == 39 || col == (row / 40 % 2 == 0 ? 500 : 999);
            return inPatch || inCorridor ? 0 : 1;
        });
        Scenario scenario = new Scenario(field, 20, 20);
        scenario.check("adaptive", Strategies.named("adaptive"));
        assertThat(AdaptivePaths.takenIn(scenario)).contains("spans after tiles");
    }

    @Property(tries = 8, seed = "94")
    void inStripes(@ForAll("stripes") Scenario scenario) {
        scenario.check("parallel", new Parallel(3, 1));
    }

    private static void checkTheTunedFills(Scenario scenario) {
        for (String name : new String[] {"scanline", "bitboard", "adaptive"}) {
            scenario.check(name, Strategies.named(name));
        }
    }
}
