package org.sweepbench.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.sweepbench.Strategies;

class MainTest {
    @Test
    void withNoArgumentEveryStrategyRunsWithAllocationAndNothingHuge() {
        assertThat(Main.withDefaults())
                .containsSequence("-p", "strategy=" + String.join(",", Strategies.names()) + ",packed")
                .containsSequence("-prof", "gc")
                .containsSequence("-e", "HugeBoard", "-e", "ObserverCost");
    }

    @Test
    void smallBoardsGetManyClicksToACallWhereEveryBenchmarkCanTakeThem() {
        assertThat(Main.withDefaults("LargeClick", "-p", "size=64,256")).containsSequence("-opi", "16");
        assertThat(Main.withDefaults("Click", "-p", "size=64")).doesNotContain("-opi");
    }

    @Test
    void whatTheUserSaysWins() {
        String[] args = {"HugeBoard", "-p", "strategy=scanline", "-prof", "stack"};
        assertThat(Main.withDefaults(args)).containsExactly(args);
        assertThat(Main.withDefaults("--no-such-option")).containsExactly("--no-such-option");
    }

    /** Calling the methods by hand cannot show how JMH wires their states. */
    @Test
    void everyBenchmarkPassesItsOwnChecksUnderJmh() throws Exception {
        String args =
                "-p strategy=adaptive -p shape=scattered -p size=400 -f 0 -wi 1 -w 1ms -i 1 -r 1ms -v SILENT -foe true";
        assertThat(new Runner(new CommandLineOptions(args.split(" ", -1))).run())
                .extracting(result -> result.getParams().getBenchmark().replace("org.sweepbench.bench.", ""))
                .containsExactlyInAnyOrder(
                        "LargeClick.click",
                        "SmallClick.expertBoards",
                        "SmallClick.largeBoard",
                        "EveryOpening.setUp",
                        "EveryOpening.clicks",
                        "HugeBoard.generate",
                        "HugeBoard.reveal",
                        "ObserverCost.withHooks",
                        "ObserverCost.withoutHooks");
    }

    /** Both figures share one measured time, so their ratio is exact however fast the machine is. */
    @Test
    void jmhReportsABatchByTheClick() throws Exception {
        String args =
                "LargeClick -p strategy=scanline -p shape=open -p size=100x300 -opi 35 -f 1 -wi 0 -i 1 -r 10ms -v SILENT -foe true";
        RunResult result = new Runner(new CommandLineOptions(args.split(" ", -1))).runSingle();
        double perClick = result.getPrimaryResult().getScore();
        double perCell = result.getSecondaryResults().get("perCell").getScore();
        assertThat(perClick / perCell).isCloseTo(30_000, withinPercentage(0.01));
    }
}
