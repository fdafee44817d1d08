package org.sweepbench.internal.threaded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class CrewTest {
    /** Each job waits for the other, so one thread alone could finish neither. */
    @Test
    void helpersWorkBesideTheCaller() {
        CompletableFuture<Thread> first = new CompletableFuture<Thread>().orTimeout(1, TimeUnit.MINUTES);
        CompletableFuture<Thread> second = new CompletableFuture<Thread>().orTimeout(1, TimeUnit.MINUTES);
        try (Crew crew = new Crew(1)) {
            crew.runTogether(List.of(meeting(first, second), meeting(second, first)));
        }
        assertThat(first.getNow(null)).isNotNull().isNotEqualTo(second.getNow(null));
    }

    @Test
    void withNoHelperTheCallerDoesEveryJobEvenAfterOneFails() {
        AtomicInteger done = new AtomicInteger();
        try (Crew crew = new Crew(0)) {
            assertThatThrownBy(() -> crew.runTogether(List.of(CrewTest::fail, done::incrementAndGet)))
                    .hasMessage("planted");
        }
        assertThat(done).hasValue(1);
    }

    @Test
    void finishingAJobDoesItFirstAndThrowsWhatItThrew() {
        FutureTask<?> earlier = new FutureTask<>(() -> 0);
        FutureTask<?> wanted = new FutureTask<>(CrewTest::fail, 0);
        try (Crew crew = new Crew(0)) {
            crew.submit(earlier);
            crew.submit(wanted);
            assertThatThrownBy(() -> crew.finish(wanted)).hasMessage("planted");
        }
        assertThat(earlier).isNotDone();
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
