package org.sweepbench.internal.threaded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class CrewTest {
    /** Each job waits for the other, so one thread alone could finish neither. */
    @Test
    void helpersWorkBesideTheCaller() {
        CompletableFuture<Thread> first = new CompletableFuture<Thread>().orTimeout(1, TimeUnit.MINUTES);
        CompletableFuture<Thread> second = new CompletableFuture<Thread>().orTimeout(1, TimeUnit.MINUTES);
        List<Runnable> jobs = List.of(meeting(first, second), meeting(second, first));
        Crew.runTogether(2, index -> jobs.get(index).run());
        assertThat(first.getNow(null)).isNotNull().isNotEqualTo(second.getNow(null));
    }

    @Test
    void withNoHelperTheCallerDoesEveryJobEvenAfterOneFails() {
        AtomicInteger done = new AtomicInteger();
        List<Runnable> jobs = List.of(CrewTest::fail, done::incrementAndGet);
        assertThatThrownBy(() -> Crew.runTogether(2, index -> jobs.get(index).run(), work -> {
                    throw new OutOfMemoryError("no thread");
                }))
                .hasMessage("planted");
        assertThat(done).hasValue(1);
    }

    private static Runnable meeting(CompletableFuture<Thread> mine, CompletableFuture<Thread> other) {
        return () -> {
            mine.complete(Thread.currentThread());
            other.join();
        };
    }

    private static void fail() {
        throw new IllegalStateException("planted");
    }
}
