package org.sweepbench.results;

import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * What one fork measured of one case.
 *
 * @param nanos the time of one operation, which is made from the turns of all the forks on its board
 * @param steady whether the fork's JIT had come to rest before the first of the turns
 */
public record ForkResult(double nanos, List<Turn> turns, boolean steady) {
    /** The mean over all its operations. */
    double perOperation(ToDoubleFunction<Turn> figure) {
        return total(turn -> figure.applyAsDouble(turn) * turn.operations()) / total(Turn::operations);
    }

    double total(ToDoubleFunction<Turn> figure) {
        return turns.stream().mapToDouble(figure).sum();
    }
}
