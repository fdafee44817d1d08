package org.sweepbench.internal.grid;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class SharedRowsProperties {
    /** The heights lie on both sides of the one at which pairs give way to hashing. */
    @Property(seed = "41")
    void aFieldIsRefusedExactlyWhenItRepeatsAnArray(
            @ForAll @IntRange(min = 2, max = 200) int rows,
            @ForAll @IntRange(max = 10_000) int first,
            @ForAll @IntRange(max = 10_000) int gap) {
        int[][] field = new int[rows][2];
        assertThatCode(() -> Grid.checkWritable(field)).doesNotThrowAnyException();

        int earlier = first % (rows - 1);
        int later = earlier + 1 + gap % (rows - 1 - earlier);
        field[later] = field[earlier];
        assertThatThrownBy(() -> Grid.checkWritable(field))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("rows " + earlier + " and " + later + " are one array");
    }

    /** Pairs are compared in blocks of rows, so each place in a block, and in what is left over, is a case of its own. */
    @Example
    void everyPairOfAFewRowsIsFound() {
        for (int rows = 2; rows <= 12; rows++) {
            for (int earlier = 0; earlier < rows - 1; earlier++) {
                for (int gap = 0; earlier + 1 + gap < rows; gap++) {
                    aFieldIsRefusedExactlyWhenItRepeatsAnArray(rows, earlier, gap);
                }
            }
        }
    }
}
