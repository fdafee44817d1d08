package org.sweepbench.solutions.trace;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;

/** The calls of a solution's methods that have not returned, for each of its threads. */
final class OpenCalls {
    private static final class OfThread {
        int all;
        int[] byMethod = {};
    }

    @SuppressWarnings("ThreadLocalUsage") // each click starts from none
    private final ThreadLocal<OfThread> threads = ThreadLocal.withInitial(OfThread::new);

    private final AtomicInteger deepestRecursion = new AtomicInteger();

    void enter(int method) {
        OfThread open = threads.get();
        if (method >= open.byMethod.length) {
            open.byMethod = Arrays.copyOf(open.byMethod, 2 * method + 1);
        }
        open.all++;
        if (++open.byMethod[method] > deepestRecursion.get()) {
            deepestRecursion.accumulateAndGet(open.byMethod[method], Math::max);
        }
    }

    void leave(int method) {
        OfThread open = threads.get();
        if (method < open.byMethod.length && open.byMethod[method] > 0) {
            open.all--;
            open.byMethod[method]--;
        }
    }

    int depth() {
        return threads.get().all;
    }

    int deepestRecursion() {
        return deepestRecursion.get();
    }
}
