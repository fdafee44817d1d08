package org.sweepbench.bench.contender;

import java.util.Optional;
import java.util.stream.Stream;

/**
 * The four textbook algorithms. A <em>spelling</em> is one way to write one of them. It is a solution whose name starts with
 * the algorithm's prefix, such as {@code BfsByTable}.
 */
public enum Classic {
    BFS("bfs-deque", "BFS", "BfsBy"),
    RECURSION("dfs-recursive", "recursion", "RecursionBy"),
    STACK("dfs-stack", "the stack", "StackBy"),
    UNION_FIND("union-find", "union-find", "UnionFindBy");

    private final String strategy;
    private final String inWords;
    private final String prefix;

    Classic(String strategy, String inWords, String prefix) {
        this.strategy = strategy;
        this.inWords = inWords;
        this.prefix = prefix;
    }

    /** The classic that a contender is, or is a spelling of. */
    public static Optional<Classic> of(String contender) {
        return Stream.of(values())
                .filter(classic -> classic.isRunBy(contender) || contender.startsWith(classic.prefix))
                .findAny();
    }

    /** Whether a contender is a solution that spells a classic. */
    public static boolean isSpelling(String contender) {
        return Stream.of(values()).anyMatch(classic -> contender.startsWith(classic.prefix));
    }

    /** Whether a contender is raced as recursion alone, on a large stack that is already there. */
    public static boolean needsADeepStack(String contender) {
        return contender.equals(Contenders.RECURSION_ALONE) || contender.startsWith(RECURSION.prefix);
    }

    /** The name of the engine's strategy. */
    public String strategy() {
        return strategy;
    }

    /** The contender that is the engine's algorithm and nothing else. Recursion's strategy also has a guard. */
    public String algorithm() {
        return this == RECURSION ? Contenders.RECURSION_ALONE : strategy;
    }

    /** Whether a contender runs the engine's code for this classic. */
    public boolean isRunBy(String contender) {
        return contender.equals(strategy) || contender.equals(algorithm());
    }

    /** Its name in a sentence. */
    public String inWords() {
        return inWords;
    }
}
