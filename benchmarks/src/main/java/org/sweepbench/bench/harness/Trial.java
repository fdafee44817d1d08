package org.sweepbench.bench.harness;

import java.util.List;
import java.util.function.Supplier;
import org.sweepbench.bench.contender.Contender;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.Workload;

/**
 * One case of a benchmark, as the JVM that measures it is told.
 *
 * @param strategy the contender's name
 * @param contender makes the contender, so that a benchmark with fills of its own loads no other
 * @param batch the operations that one timed call must make, since its time is divided by that
 * @param boards makes boards of the shape and size, each with a click on its largest opening
 */
public record Trial(
        String strategy,
        Supplier<Contender> contender,
        String shape,
        Size size,
        long seed,
        int batch,
        Supplier<List<Workload>> boards) {

    /** The contender, for the benchmarks in which a yardstick that passes over the whole board means nothing. */
    public Contender revealing() {
        Contender raced = contender.get();
        if (!raced.reveals()) {
            throw new IllegalArgumentException("a contender that reveals nothing runs only in LargeClick");
        }
        return raced;
    }

    /** One click by its contender on each board of a batch. */
    public Work clicks() {
        return clicksBy(contender.get());
    }

    /** The same by another contender. */
    public Work clicksBy(Contender raced) {
        return Pool.clicking(raced, boards.get(), batch);
    }
}
