package org.sweepbench.solutions.trace;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Fields;
import org.sweepbench.solutions.SolutionCompiler;
import org.sweepbench.solutions.load.CallResult;
import org.sweepbench.solutions.load.Solution;
import org.sweepbench.solutions.trace.TraceOrder.Recorded;

class TracerTest {
    private static final int[][] FIELD = {{0, 0, 1, -1}, {0, 0, 1, 1}};

    @TempDir
    Path folder;

    @Test
    void eachAccessHasItsCellLineAndDepthAndOwnArraysAreNotTheField() throws Exception {
        FieldWork work = trace(
                        """
                int[][] own = new int[2][4];
                own[0][0] = own[1][1] + field[1][2];
                down(field[0], 2);
                """, "static void down(int[] row, int n) { if (n > 0) down(row, n - 1); else row[1] = -2; }")
                .work();
        assertThat(work.accesses())
                .containsExactly(
                        new Access(false, 1, 2, 1, new Site("S.java", 3, ""), 1),
                        new Access(true, 0, 1, -2, new Site("S.java", 6, ""), 4));
        assertThat(work.recursionDepth()).isEqualTo(3);
        assertThat(work.whole()).isTrue();
    }

    @Test
    void bulkCallsAreCountedCellForCell() throws Exception {
        FieldWork work = trace("""
                Arrays.fill(field[0], 0, 2, -2);
                System.arraycopy(field[0], 0, field[1], 0, 2);
                Arrays.fill(field[1].clone(), 7);
                Arrays.equals(field[0], new int[] {-2, -2, 5, 5});
                Arrays.deepToString(field.clone());
                """, "").work();
        assertThat(List.of(work.reads(), work.writes())).containsExactly(2L + 4 + 3 + 8, 2L + 2);
        assertThat(work.note()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            field = Arrays.stream(field).map(int[]::clone).toArray(int[][]::new); field[0][0] = -2; | works on a copy
            field[0] = new int[] {-2, -2, 1, -1};                                                   | works on a copy
            Arrays.stream(field[0]).sum();                                                          | uses Arrays.stream at S.java:2
            Arrays.stream(field).flatMapToInt(Arrays::stream).sum();                                | uses Arrays.stream at S.java:2
            java.lang.reflect.Array.setInt(field[0], 0, -2);                                        | changes the field in code
            """)
    void workThatCannotBeFollowedGetsANote(String body, String note) throws Exception {
        FieldWork work = trace(body, "").work();
        assertThat(work.whole()).isFalse();
        assertThat(work.note()).startsWith(note);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            field[0][9] = 1;                                       | THREW     | threw ArrayIndexOutOfBoundsException at S.java:2
            Runtime.getRuntime().halt(7);                          | EXITED    | used Runtime.halt at S.java:2
            new java.util.concurrent.CompletableFuture<>().join(); | TIMED_OUT | was still running after 1 s
            """)
    void aSolutionThatGoesWrongIsTracedUpToThatPoint(String body, CallResult.Kind kind, String fault) throws Exception {
        Recorded recorded = trace("field[0][0] = -2; " + body, "");
        assertThat(recorded.result().kind()).isEqualTo(kind);
        assertThat(recorded.result().detail()).startsWith(fault);
        assertThat(recorded.work().accesses()).singleElement().matches(Access::write);
    }

    @Test
    void aLoopWithoutEndIsCutOffWhenTheRecordingIsFull() throws IOException {
        Traced traced = new Tracer(compile("field[0][0] = -2; while (field[0][1] == 0) {}", ""))
                .recordClick(FIELD, new Cell(0, 0));
        assertThat(traced.result()).isNull();
        assertThat(traced.fault()).startsWith("was stopped after 250,000 reads and writes");
        assertThat(traced.work().accesses()).hasSize(250_000).first().matches(Access::write);
    }

    @Test
    void aTracedSolutionIsConfined() throws IOException {
        Path file = Files.writeString(
                folder.resolve("S.java"),
                "class S { void click(int[][] f, int r, int c) { f[0][0] = -2; System.getenv(); } }");
        Traced traced = new Tracer(new SolutionCompiler(null, List.of(), false, folder).compile(file))
                .recordClick(FIELD, new Cell(0, 0));
        assertThat(traced.fault()).isEqualTo("used System.getenv at S.java:1");
        assertThat(traced.work().accesses()).hasSize(1);
    }

    @Test
    void leetCodesFormIsTracedInLetters() {
        Traced traced =
                new Tracer(compile(Path.of("../../examples/LeetCode529.java"))).recordClick(FIELD, new Cell(0, 0));
        assertThat(traced.result()).isDeepEqualTo(traced.expected());
        assertThat(traced.work().accesses().stream()
                        .filter(Access::write)
                        .map(access -> access.row() + "," + access.col() + "=" + (char) access.value()))
                .containsOnly("0,0=B", "0,1=B", "1,0=B", "1,1=B", "0,2=1", "1,2=1");
    }

    /** In this JVM, which is much quicker than a child. A solution that hangs here must use no processor. */
    private Recorded trace(String body, String helper) throws Exception {
        Tracer.Click click = new Tracer.Click(Fields.copy(FIELD), 0, 0);
        Duration limit = Duration.ofSeconds(body.contains("join()") ? 1 : 60);
        return new TraceOrder(compile(body, helper), null, click, Tracer.MOST_RECORDED, limit).trace();
    }

    private Solution compile(String body, String helper) throws IOException {
        return compile(Files.writeString(
                folder.resolve("S.java"),
                "class S { int[][] click(int[][] field, int a, int b, int i, int j) {\n" + body + "return field; }\n"
                        + helper + "}"));
    }

    private Solution compile(Path file) {
        return new SolutionCompiler(null, List.of(), true, folder).compile(file);
    }
}
