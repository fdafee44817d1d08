package org.sweepbench.bench.harness;

import java.util.function.Supplier;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.strategy.RevealStrategy;

/** Describes an experiment that races {@code bfs-deque} against a copy with one change. */
public final class ChangedBfs extends BenchmarkDescriptor {
    private final Occasion occasion;
    private final Supplier<RevealStrategy> changed;

    public ChangedBfs(
            Class<?> type,
            String title,
            Occasion occasion,
            Variant before,
            Variant after,
            Supplier<RevealStrategy> changed) {
        super(type, title, before, after);
        this.occasion = occasion;
        this.changed = changed;
    }

    @Override
    public Work work(Trial trial) {
        boolean before = trial.method().equals(variants().get(0).method());
        return trial.clicksBy(before ? Contenders.named(Contenders.REFERENCE) : Contenders.of(changed.get()));
    }

    @Override
    public boolean isExperiment() {
        return true;
    }

    @Override
    public Occasion occasion() {
        return occasion;
    }
}
