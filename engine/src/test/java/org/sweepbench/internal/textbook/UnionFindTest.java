package org.sweepbench.internal.textbook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sweepbench.board.Cell;
import org.sweepbench.internal.fill.DetailObserver;

class UnionFindTest {
    @Test
    void theSmallerSetJoinsTheLarger() {
        List<Integer> keptRoots = new ArrayList<>();
        DisjointSets sets = new DisjointSets(new DetailObserver() {
            @Override
            public void setsMerged(int keptRoot, int absorbedRoot) {
                keptRoots.add(keptRoot);
            }
        });
        IntStream.range(0, 5).forEach(member -> sets.add());
        sets.union(0, 1);
        sets.union(2, 3);
        sets.union(4, 2);
        sets.union(0, 4);
        assertThat(keptRoots).containsExactly(0, 2, 2, 2);
    }

    @Test
    void membersAreConnectedThroughOthers() {
        DisjointSets sets = new DisjointSets(DetailObserver.IDLE);
        IntStream.range(0, 4).forEach(member -> sets.add());
        sets.union(0, 1);
        sets.union(1, 2);
        assertThat(sets.find(0)).isEqualTo(sets.find(2)).isNotEqualTo(sets.find(3));
    }

    @Test
    void theObserverIsToldEachRevealedCellAndTheClickedOneFirst() {
        List<Cell> told = new ArrayList<>();
        DetailObserver listener = new DetailObserver() {
            @Override
            public void memberRevealed(int row, int col) {
                told.add(new Cell(row, col));
            }
        };
        new UnionFind(listener).reveal(new int[][] {{0, 1, 0}, {1, 1, 0}}, 1, 2);
        assertThat(told).containsExactly(new Cell(1, 2), new Cell(0, 2));
    }

    @Test
    void aBoardPastTheLimitIsRefused() {
        UnionFind.checkSize(40_000, 50_000);
        assertThatThrownBy(() -> UnionFind.checkSize(50_000, 50_000))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("use adaptive");
    }
}
