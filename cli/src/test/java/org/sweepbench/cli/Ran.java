package org.sweepbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.function.ToIntBiFunction;
import java.util.stream.Stream;
import org.sweepbench.checker.worker.Budget;
import org.sweepbench.platform.jvm.ChildJvm;
import org.sweepbench.results.files.Json;
import picocli.CommandLine;

/** One run of the tool, as a user would see it. */
record Ran(int status, String out, String err) {
    /** For a JVM that ends within seconds, and so gains nothing from the optimising compiler. */
    private static final String QUICK_JIT = "-XX:TieredStopAtLevel=1";

    /** Much the same for the JVMs that {@code compare} and {@code duel} start, which also touch their whole heap. */
    private static final List<String> QUICK_FORKS = List.of("--jvm-arg=" + QUICK_JIT, "--jvm-arg=-Xms32m");

    /** The arguments of a race whose timings do not matter. */
    static Object[] quickly(Object... args) {
        return Stream.concat(Stream.of(args), QUICK_FORKS.stream()).toArray();
    }

    static Ran run(Object... args) {
        return on("", false, Map.of(), args);
    }

    static Ran withInput(String input, Object... args) {
        return on(input, false, Map.of(), args);
    }

    static Ran on(String input, boolean interactive, Map<String, String> environment, Object... args) {
        return on(Sweepbench::run, input, interactive, environment, args);
    }

    /** {@code check} with these arguments, on a few small boards and none past 100×100. */
    static Ran briefCheck(Object... args) {
        return checkOfSmallBoards(10, args);
    }

    /** The same with this many small boards. A fault is named only after some dozens. */
    static Ran checkOfSmallBoards(int clicks, Object... args) {
        Budget brief = new Budget(Budget.FULL.forACall(), Budget.FULL.forAStage(), clicks, 10_000);
        return on(
                (terminal, words) -> new CommandLine(new CheckCommand(terminal, brief))
                        .setExecutionExceptionHandler((e, command, parsed) -> Failures.report(terminal, "", e))
                        .execute(words),
                "",
                false,
                Map.of(),
                args);
    }

    private static Ran on(
            ToIntBiFunction<Terminal, String[]> tool,
            String input,
            boolean interactive,
            Map<String, String> environment,
            Object... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal =
                Terminal.of(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err, interactive, environment);
        int status =
                tool.applyAsInt(terminal, Stream.of(args).map(String::valueOf).toArray(String[]::new));
        return new Ran(status, text(out.toByteArray()), text(err.toByteArray()));
    }

    /** The tool in a JVM of its own, for what depends on the heap or on signals. */
    static ProcessBuilder process(List<String> jvmArgs, Object... args) {
        Stream<String> properties = Stream.of("sweepbench.lock", "sweepbench.key")
                .map(name -> "-D" + name + "=" + System.getProperty(name));
        return ChildJvm.command(
                Stream.of(Stream.of(QUICK_JIT), properties, jvmArgs.stream())
                        .flatMap(flags -> flags)
                        .toList(),
                Sweepbench.class,
                Stream.of(args).map(String::valueOf).toList());
    }

    /** Reads both streams at once, since a process waits when either pipe is full. On Windows a pipe holds only 4 KB. */
    static Ran finish(Process process) throws Exception {
        FutureTask<byte[]> err = new FutureTask<>(process.getErrorStream()::readAllBytes);
        new Thread(err).start();
        String out = text(process.getInputStream().readAllBytes());
        return new Ran(process.waitFor(), out, text(err.get()));
    }

    private static String text(byte[] printed) {
        return new String(printed, UTF_8).replace("\r\n", "\n");
    }

    List<JsonNode> jsonLines() {
        return out.lines().map(Ran::parse).toList();
    }

    static JsonNode parse(String json) {
        try {
            return Json.MAPPER.readTree(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Exit status 2, with one line that says these things, and no result. */
    void assertRefused(String... words) {
        assertThat(status).as(err).isEqualTo(2);
        assertThat(err).hasLineCount(1).contains(words).doesNotContain("Exception");
        assertThat(out).isEmpty();
    }
}
