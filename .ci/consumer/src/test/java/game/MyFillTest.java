package game;

import org.sweepbench.strategy.RevealStrategy;
import org.sweepbench.testkit.RevealStrategyContract;

class MyFillTest extends RevealStrategyContract {
    @Override
    protected RevealStrategy strategy() {
        return new MyFill();
    }
}
