package org.sweepbench.testkit;

import java.util.Map;
import org.sweepbench.strategy.RevealStrategy;

/**
 * Holds a strategy of your own to the tests that the engine's strategies pass. {@link StrategiesContract} has them all.
 *
 * <pre>{@code
 * class MyFillTest extends RevealStrategyContract {
 *     protected RevealStrategy strategy() {
 *         return new MyFill();
 *     }
 * }
 * }</pre>
 */
public abstract class RevealStrategyContract extends StrategiesContract {
    /** The strategy to test. */
    protected abstract RevealStrategy strategy();

    @Override
    protected final Map<String, RevealStrategy> strategies() {
        RevealStrategy strategy = strategy();
        Class<?> type = strategy.getClass();
        return Map.of(type.isHidden() || type.isAnonymousClass() ? "the strategy" : type.getSimpleName(), strategy);
    }
}
