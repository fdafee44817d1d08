package org.sweepbench.playground;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourcesTest {
    private static final List<Listing> ALL = Stream.concat(
                    Sources.byStrategy().values().stream(), Sources.shared().stream())
            .toList();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            BfsDeque.java     | int[] cell = queue.removeFirst();
            DfsStack.java     | int row = stack.pop();
            DfsRecursive.java | field[row][col] = REVEALED;
            DfsRecursive.java | return revealed;
            UnionFind.java    | boolean zero = cells[col] == 0;
            DisjointSets.java | parent[smaller] = larger;
            SpanFill.java     | int[] cells = field[row];
            SpanFill.java     | cells[col] = Grid.REVEALED;
            Chunk.java        | hideEach(tile, unreached);
            """)
    void aCallOfTheObserverStandsForALineThatRanWithIt(String file, String line) {
        assertThat(ALL)
                .filteredOn(listing -> listing.name().equals(file))
                .flatMap(listing -> listing.hooks().values().stream()
                        .map(number -> listing.lines().get(number - 1).strip())
                        .toList())
                .contains(line);
    }

    @Test
    void theObserverIsLeftOutAndNoLineThatStandsForItIs() {
        assertThat(ALL)
                .map(Listing::name)
                .doesNotHaveDuplicates()
                .contains("WindowFill.java", "TileSweep.java", "SeedQueue.java");
        for (Listing listing : ALL) {
            assertThat(listing.lines().toString()).as(listing.name()).doesNotContain("observer");
            assertThat(listing.hooks().values())
                    .allSatisfy(
                            line -> assertThat(listing.lines().get(line - 1)).isNotBlank());
        }
    }
}
