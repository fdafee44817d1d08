package org.sweepbench.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.sweepbench.checker.child.ChildJvm;

class ForkTest {
    private static final Duration DEADLINE = Duration.ofSeconds(6);

    /** While one fork of a round hangs until its deadline, nobody looks at the others. */
    @Test
    void waitingForAnotherForkDoesNotCountTowardsTheDeadline() throws Exception {
        try (Fork fork = new Fork(ForkTest::options, ChildJvm.join(ChildJvm.ownClassPath()), DEADLINE)) {
            fork.startTurn();
            Thread.sleep(DEADLINE.toMillis());
            fork.startTurn();
            fork.endTurn();
            assertThat(fork.element()).as(fork.cause()).isPresent();
        }
    }

    private static ChainedOptionsBuilder options(int port) {
        return new OptionsBuilder()
                .include("withHooks")
                .param("shape", "open")
                .forks(1)
                .jvmArgs()
                .warmupIterations(0)
                .measurementIterations(2)
                .measurementTime(TimeValue.milliseconds(1))
                .addProfiler(TurnTaker.class, Integer.toString(port));
    }
}
