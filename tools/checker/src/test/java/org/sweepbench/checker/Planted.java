package org.sweepbench.checker;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.checker.judging.CheckVerdict;
import org.sweepbench.checker.worker.CallRequest;

/**
 * A solution with one planted fault, and the words that its verdict should have.
 *
 * @param hangsOn the calls from which it never returns, if there are any
 */
record Planted(
        String fault, String words, String source, @Nullable Predicate<CallRequest> hangsOn) {
    /** A right solution, written unlike any example. Each wrong one below changes one part of it. */
    static final String RIGHT = """
            public class Solution {
                public int[][] click(int[][] f, int rows, int cols, int r0, int c0) {
                    if (f[r0][c0] != 0) return f;
                    java.util.Stack<Integer> todo = new java.util.Stack<>();
                    todo.push(r0); todo.push(c0);
                    while (!todo.empty()) {
                        int c = todo.pop(), r = todo.pop();
                        if (r < 0 || c < 0 || r >= rows || c >= cols) continue;
                        if (f[r][c] != 0) continue;
                        f[r][c] = -2;
                        for (int a = -1; a < 2; a++) for (int b = -1; b < 2; b++) { todo.push(r + a); todo.push(c + b); }
                    }
                    return f;
                }
            }
            """;

    static final String LEETCODE = """
            class Solution {
                public char[][] updateBoard(char[][] b, int[] click) {
                    if (b[click[0]][click[1]] == 'M') b[click[0]][click[1]] = 'X';
                    open(b, click[0], click[1]);
                    return b;
                }
                void open(char[][] b, int r, int c) {
                    if (at(b, r, c) != 'E') return;
                    int mines = 0;
                    for (int k = 0; k < 9; k++) if (at(b, r + k / 3 - 1, c + k % 3 - 1) == 'M') mines++;
                    b[r][c] = mines == 0 ? 'B' : (char) ('0' + mines);
                    if (mines == 0) for (int k = 0; k < 9; k++) open(b, r + k / 3 - 1, c + k % 3 - 1);
                }
                char at(char[][] b, int r, int c) { return r < 0 || c < 0 || r >= b.length || c >= b[0].length ? ' ' : b[r][c]; }
            }
            """;

    static final String STRATEGY = """
            import org.sweepbench.strategy.*;
            public class Solution implements RevealStrategy {
                int[][] last;
                public long reveal(int[][] f, int r, int c) {
                    long count = 0;
                    var todo = new java.util.ArrayDeque<int[]>();
                    if (f[r][c] == 0) { f[r][c] = -2; todo.add(new int[] {r, c}); }
                    for (; !todo.isEmpty(); count++) {
                        int[] at = todo.remove();
                        for (int y = Math.max(0, at[0] - 1); y < Math.min(f.length, at[0] + 2); y++)
                            for (int x = Math.max(0, at[1] - 1); x < Math.min(f[0].length, at[1] + 2); x++)
                                if (f[y][x] == 0) { f[y][x] = -2; todo.add(new int[] {y, x}); }
                    }
                    return count;
                }
                public PreparedField prepare(int[][] f) { last = f; return (r, c) -> reveal(f, r, c); }
            }
            """;

    /** A BFS whose queue is a ring. */
    static final String RING = """
            class Solution {
                static void click(int[][] f, int r0, int c0) {
                    int rows = f.length, cols = f[0].length, head = 0, tail = 0;
                    int[] ring = new int[rows * cols];
                    if (f[r0][c0] != 0) return;
                    f[r0][c0] = -2;
                    ring[tail++] = r0 * cols + c0;
                    while (head < tail) {
                        int at = ring[head++ % ring.length], r = at / cols, c = at % cols;
                        for (int y = Math.max(0, r - 1); y < Math.min(rows, r + 2); y++)
                            for (int x = Math.max(0, c - 1); x < Math.min(cols, c + 2); x++)
                                if (f[y][x] == 0) { f[y][x] = -2; ring[tail++ % ring.length] = y * cols + x; }
                    }
                }
            }
            """;

    Planted(String fault, String words, String source) {
        this(fault, words, source, null);
    }

    /** Whether it would spoil the JVM of the tests. */
    boolean needsItsOwnJvm() {
        return fault.equals("explosive") || hangsOn != null;
    }

    private Planted hangingOn(Predicate<CallRequest> calls) {
        return new Planted(fault, words, source, calls);
    }

    private static boolean clicksZero(CallRequest call) {
        return call.board()[call.clicks().get(0).row()][call.clicks().get(0).col()] == 0;
    }

    @Override
    public String toString() {
        return fault + " (" + words + ")";
    }

    static Stream<Planted> onSmallBoards() {
        return Stream.of(
                click(
                        "unconnected-zeros",
                        "not connected",
                        "if (f[r][c] != 0) continue;\n            f[r][c] = -2;",
                        "if (f[r][c] == -1 || f[r][c] == -2 || !seen.add(r * 99 + c)) continue; if (f[r][c] == 0) f[r][c] = -2;"),
                click(
                        "unconnected-zeros",
                        "not connected",
                        "for (int a",
                        "todo.push(r + 2); todo.push(c + 1); for (int a"),
                click(
                        "missing-direction",
                        "never spreads up-left.",
                        "{ todo.push(r + a)",
                        "if (a + b > -2) { todo.push(r + a)"),
                click("misses-diagonals", "diagonals", "{ todo.push(r + a)", "if (a * b == 0) { todo.push(r + a)"),
                click(
                        "missing-direction",
                        "never spreads down-left.",
                        "{ todo.push(r + a)",
                        "if (a != 1 || b != -1) { todo.push(r + a)"),
                click("first-ring-only", "first ring", "for (int a", "if (r == r0 && c == c0) for (int a"),
                click("rows-and-columns-swapped", "square boards", "r >= rows || c >= cols", "r >= cols || c >= rows"),
                click("rows-and-columns-swapped", "column first", "int r0, int c0", "int c0, int r0"),
                click("wraps-at-edge", "wraps", "if (r < 0 ||", "c = (c + cols) % cols; if (r < 0 ||"),
                click(
                        "opens-from-number-or-mine",
                        "from a number",
                        "if (f[r0][c0] != 0) return f;",
                        "if (f[r0][c0] > 0) f[r0][c0] = 0;"),
                click(
                        "overwrites-numbers",
                        "overwrites",
                        "if (f[r][c] != 0) continue;",
                        "if (f[r][c] != 0) { if (f[r][c] > 0) f[r][c] = -2; continue; }"),
                click(
                        "state-kept",
                        "keeps state",
                        "if (f[r][c] != 0) continue;",
                        "if (f[r][c] != 0 || !kept.add(r * 99 + c)) continue;"),
                click("throws", "ArrayIndexOutOfBoundsException at Solution.java:9", "r < 0 || c < 0 ||", "r < 0 ||"),
                click("never-ends", "never ends", "return f;\n    }", "while (rows * cols == 2) {} return f; }")
                        .hangingOn(call -> clicksZero(call) && Judging.cellsOf(call) == 2),
                click(
                        "never-ends",
                        "StackOverflowError",
                        "if (f[r0][c0] != 0) return f;",
                        "if (f[r0][c0] != 0) return click(f, rows, cols, r0, c0);"),
                click("explosive", "explosive", RIGHT, """
                        import java.util.*;
                        class Solution {
                            static int[][] click(int[][] f, int rows, int cols, int r0, int c0) {
                                List<List<Integer>> wave = f[r0][c0] == 0 ? List.of(List.of(r0, c0)) : List.of();
                                while (!wave.isEmpty()) {
                                    wave.forEach(p -> f[p.get(0)][p.get(1)] = -2);
                                    List<List<Integer>> next = new LinkedList<>();
                                    for (var p : wave) for (int r = p.get(0) - 1; r <= p.get(0) + 1; r++) for (int c = p.get(1) - 1; c <= p.get(1) + 1; c++)
                                        if (r >= 0 && c >= 0 && r < rows && c < cols && f[r][c] == 0) next.add(List.of(r, c));
                                    wave = next;
                                }
                                return f;
                            }
                        }"""),
                click("exits", "System.exit at Solution.java:13", "return f;\n    }", "System.exit(7); return f; }"),
                click("difference", "differs", "r < 0 ||", "r < (rows > 2 ? 1 : 0) ||"),
                click("skips-edge", "never reaches the first row.", "r < 0 ||", "r <= 0 ||"),
                click(
                        "skips-edge",
                        "the last row or the last column",
                        "r >= rows || c >= cols",
                        "r >= rows - 1 || c >= cols - 1"),
                click(
                        "clicked-cell-not-revealed",
                        "clicked cell",
                        "f[r][c] = -2;",
                        "if (!seen.add(r * 99 + c)) continue; if (r != r0 || c != c0) f[r][c] = -2;"),
                click(
                        "stops-early",
                        "after 30 cells",
                        "f[r][c] = -2;",
                        "f[r][c] = -2; seen.add(r * 99 + c); if (seen.size() == 30) break;"),
                click(
                                "never-ends",
                                "still running",
                                "return f;\n    }",
                                "try { Thread.sleep(99_000); } catch (Exception e) {} return f; }")
                        .hangingOn(Planted::clicksZero),
                plant(LEETCODE, "wrong-mine-count", "counts mines", "k < 9; k++) if", "k < 8; k++) if"),
                plant(LEETCODE, "wrong-mine-count", "counts mines", "('0' + mines)", "mines"),
                plant(LEETCODE, "spreads-past-number", "past a number", "if (mines == 0) for", "for"),
                plant(LEETCODE, "mine-not-marked", "become X", "= 'X'", "= 'M'"),
                plant(STRATEGY, "wrong-count", "-1, not 0", "return count;", "return count == 0 ? -1 : count;"),
                plant(STRATEGY, "wrong-prepare", "prepare", "-> reveal(f,", "-> reveal(last,"),
                plant(
                        STRATEGY,
                        "wrong-prepare",
                        "count 1, not 0",
                        "-> reveal(f, r, c)",
                        "-> f[r][c] == -2 ? 1 : reveal(f, r, c)"));
    }

    static Stream<Planted> onLargeBoards() {
        String step = "if (f[y][x] == 0)";
        return Stream.of(
                plant(RING, "difference", "", step, "if (f[y][x] == 0 && (y == r || x / 64 == c / 64))"),
                plant(RING, "difference", "", step, "if (f[y][x] == 0 && !(y < r && x > c && y % 128 == 127))"),
                plant(RING, "difference", "", step, "if (f[y][x] == 0 && (y / 64 == r / 64 || x / 64 == c / 64))"),
                plant(RING, "difference", "", "r = at / cols,", "r = (char) (at / cols),"),
                plant(RING, "difference", "", "new int[rows * cols]", "new int[4 * (rows + cols)]"),
                plant(
                                RING,
                                "never-ends",
                                "still running",
                                "int at = ring",
                                "for (byte k = 0; k < cols; k++) {} int at = ring")
                        .hangingOn(call -> clicksZero(call) && call.board()[0].length > Byte.MAX_VALUE),
                plant(
                                RING,
                                "never-ends",
                                " s at Solution.java:3",
                                "int rows",
                                "while (f.length * f[0].length > 5000) try { Thread.sleep(99); } catch (Exception e) {} int rows")
                        .hangingOn(call -> Judging.cellsOf(call) > 5000),
                plant(RING, "stops-early", "cells", "while (head < tail)", "while (head < tail && tail < 70_000)"));
    }

    /** Some of these faults need a set that lasts for a click, or one that lasts for ever. */
    private static Planted click(String fault, String words, String right, String wrong) {
        String fields =
                wrong.contains("kept") ? " static java.util.Set<Integer> kept = new java.util.HashSet<>();" : "";
        String source = plant(RIGHT, fault, words, right, wrong)
                .source()
                .replace("public class Solution {", "public class Solution {" + fields)
                .replace("todo.push(r0);", "var seen = new java.util.HashSet<Integer>(); todo.push(r0);");
        return new Planted(fault, words, source);
    }

    static Planted plant(String source, String fault, String words, String right, String wrong) {
        assertThat(source).contains(right);
        return new Planted(fault, words, source.replace(right, wrong));
    }

    void assertNamedIn(CheckVerdict verdict) {
        assertThat(verdict instanceof CheckVerdict.Fail fail ? fail.fault() : "none")
                .as("%s: %s", this, verdict.explanation())
                .isEqualTo(fault);
        assertThat(verdict.summary()).contains(words);
    }
}
