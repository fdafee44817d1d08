package org.sweepbench;

import java.util.List;
import java.util.Map;
import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.registry.JvmStrategies;
import org.sweepbench.strategy.RevealStrategy;

/** Finds the reveal strategies by name. Later releases may add names. */
public final class Strategies {
    private static final Map<String, RevealStrategy> BY_NAME = JvmStrategies.create(DetailObserver.IDLE);
    private static final List<String> NAMES = List.copyOf(BY_NAME.keySet());

    private Strategies() {}

    /** {@return every strategy's name, the textbook ones first} */
    public static List<String> names() {
        return NAMES;
    }

    /**
     * {@return the strategy of that name}
     *
     * @param name one of {@link #names()}
     * @throws IllegalArgumentException if there is no such strategy
     */
    public static RevealStrategy named(String name) {
        RevealStrategy strategy = BY_NAME.get(name);
        if (strategy == null) {
            throw new IllegalArgumentException(
                    "no strategy is named '" + name + "'; choose from " + String.join(", ", NAMES));
        }
        return strategy;
    }
}
