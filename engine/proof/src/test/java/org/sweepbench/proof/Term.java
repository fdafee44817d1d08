package org.sweepbench.proof;

import com.microsoft.z3.BitVecExpr;
import java.util.List;
import org.objectweb.asm.tree.analysis.Value;

/** What a variable holds when a method is run on unknowns: a formula for each of its numbers. */
sealed interface Term extends Value {
    /** An {@code int} or a {@code boolean} of 32 bits, or a {@code long} of 64. */
    record Bits(BitVecExpr formula) implements Term {
        @Override
        public int getSize() {
            return formula.getSortSize() / 32;
        }
    }

    /** A {@code long[]}, whose list is changed in place as the array would be. */
    record Array(List<BitVecExpr> words) implements Term {
        @Override
        public int getSize() {
            return 1;
        }
    }
}
