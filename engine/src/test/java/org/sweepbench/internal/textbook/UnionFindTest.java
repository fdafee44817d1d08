package org.sweepbench.internal.textbook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.sweepbench.board.Cell;
import org.sweepbench.internal.fill.DetailObserver;

class UnionFindTest {
    @Test
    void theSmallerSetJoinsTheLarger() {
        List<Integer> keptRoots = new ArrayList<>();
        DisjointSets sets = new DisjointSets(5, new DetailObserver() {
            @Override
            public void setsMerged(int keptRoot, int absorbedRoot) {
                keptRoots.add(keptRoot);
            }
        });
        sets.union(0, 1);
        sets.union(2, 3);
        sets.union(4, 2);
        sets.union(0, 4);
        assertThat(keptRoots).containsExactly(0, 2, 2, 2);
    }

    @Test
    void membersAreConnectedThroughOthers() {
        DisjointSets sets = new DisjointSets(4, DetailObserver.IDLE);
        sets.union(0, 1);
        sets.union(1, 2);
        assertThat(sets.connected(0, 2)).isTrue();
        assertThat(sets.connected(0, 3)).isFalse();
    }

    @Test
    void theObserverIsToldEachRevealedCell() {
        List<Cell> told = new ArrayList<>();
        DetailObserver listener = new DetailObserver() {
            @Override
            public void memberRevealed(int row, int col) {
                told.add(new Cell(row, col));
            }
        };
        new UnionFind(listener).reveal(new int[][] {{0, 1, 0}, {1, 1, 0}}, 1, 2);
        assertThat(told).containsExactlyInAnyOrder(new Cell(0, 2), new Cell(1, 2));
    }

    @Test
    void aBoardPastTheLimitIsRefused() {
        assertThat(UnionFind.cellCount(40_000, 50_000)).isEqualTo(2_000_000_000);
        assertThatThrownBy(() -> UnionFind.cellCount(50_000, 50_000))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("use adaptive");
    }
}
