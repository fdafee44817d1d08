package org.sweepbench.internal.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.statistics.Statistics;
import org.sweepbench.board.Fields;

class SharedRowsProperties {
    private static final int ARRAYS = 12;

    @Provide
    Arbitrary<List<Integer>> firstCells() {
        Arbitrary<Integer> extremes =
                Arbitraries.of(Integer.MIN_VALUE, Integer.MAX_VALUE, 1 << 30, 1 << 29, -1 ^ (1 << 30));
        return Arbitraries.oneOf(Arbitraries.integers().between(-2, 8), Arbitraries.integers(), extremes)
                .list()
                .ofSize(ARRAYS);
    }

    @Property(tries = 3000, seed = "41")
    void aFieldIsRefusedExactlyWhenItRepeatsAnArrayAndNeverChanges(
            @ForAll("firstCells") List<Integer> firstCells,
            @ForAll @Size(min = 1, max = 7) List<@IntRange(max = ARRAYS - 1) Integer> chosen) {
        List<int[]> arrays =
                firstCells.stream().map(cell -> new int[] {cell, 0}).toList();
        int[][] field = chosen.stream().map(arrays::get).toArray(int[][]::new);
        int[][] before = Fields.copy(field);
        boolean repeats = chosen.stream().distinct().count() < chosen.size();

        Throwable refusal = catchThrowable(() -> Grid.checkWritable(field));

        if (repeats) {
            assertThat(refusal).isInstanceOf(IllegalArgumentException.class).hasMessageContaining("are one array");
        } else {
            assertThat(refusal).isNull();
        }
        assertThat(field).isDeepEqualTo(before);
        Statistics.collect(repeats);
        Statistics.coverage(checker -> checker.check(repeats).percentage(share -> share > 20 && share < 80));
    }

    @Example
    void usualCellsNeedNoSet() {
        int[][] field = IntStream.concat(
                        IntStream.rangeClosed(-2, 9), IntStream.of(Integer.MIN_VALUE, Integer.MAX_VALUE))
                .mapToObj(cell -> new int[] {cell})
                .toArray(int[][]::new);
        assertThat(SharedRows.areRuledOut(field, 1)).isTrue();
    }
}
