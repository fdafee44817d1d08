package org.sweepbench.runner.forks;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WarmUpTest {
    @Test
    void itGoesOnWhileEachStintGivesTheJitMoreToDo() throws Exception {
        MadeUpFork fork = new MadeUpFork(pass -> pass < 5 ? 60 : 2, 1, 0);

        assertThat(WarmUp.untilSteady(fork)).isTrue();
        assertThat(fork.passes).isEqualTo(6);
    }

    /** The JIT's time stands still until the compilation ends. On a loaded machine it gets little of a core. */
    @ParameterizedTest
    @ValueSource(doubles = {1, 0.2})
    void oneLongCompilationIsNotTakenForRest(double share) throws Exception {
        MadeUpFork fork = new MadeUpFork(pass -> pass == 0 ? 400 : 0, share, 0);

        assertThat(WarmUp.untilSteady(fork)).isTrue();
        assertThat(fork.compileMillis()).isEqualTo(400);
        assertThat(fork.passes).isEqualTo(2);
    }

    /** macOS counts processor time in microseconds, so an idle JVM never shows none. */
    @Test
    void aTrickleOfProcessorTimeIsRest() throws Exception {
        MadeUpFork fork = new MadeUpFork(pass -> 0, 1, 0.004);

        assertThat(WarmUp.untilSteady(fork)).isTrue();
        assertThat(fork.passes).isEqualTo(1);
    }

    @Test
    void aForkThatNeverSettlesIsGivenUp() throws Exception {
        assertThat(WarmUp.untilSteady(new MadeUpFork(pass -> 60, 1, 0))).isFalse();
        assertThat(WarmUp.untilSteady(new MadeUpFork(pass -> 0, 1, 1))).isFalse();
    }

    /** Each pass takes 100 ms, and queues one method. The JIT works only during rests, which take 40 ms. */
    private static final class MadeUpFork implements WarmUp.Subject {
        private final IntUnaryOperator millisQueued;
        private final double shareOfJit;
        private final double idleShare;
        private int passes;
        private long queued;
        private double done;
        private long finished;

        MadeUpFork(IntUnaryOperator millisQueued, double shareOfJit, double idleShare) {
            this.millisQueued = millisQueued;
            this.shareOfJit = shareOfJit;
            this.idleShare = idleShare;
        }

        @Override
        public Duration pass() {
            queued += millisQueued.applyAsInt(passes++);
            return Duration.ofMillis(100);
        }

        @Override
        public long compileMillis() {
            return finished;
        }

        @Override
        public double rest() {
            double worked = Math.min(40 * shareOfJit, (double) queued - done);
            done += worked;
            finished = done >= (double) queued ? queued : finished;
            return worked / 40 + idleShare;
        }
    }
}
