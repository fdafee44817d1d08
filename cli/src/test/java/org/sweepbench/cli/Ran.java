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
import java.util.stream.Stream;
import org.sweepbench.platform.jvm.ChildJvm;
import org.sweepbench.results.Json;

/** One run of the tool, as a user would see it. */
record Ran(int status, String out, String err) {
    static Ran run(Object... args) {
        return on("", false, Map.of(), args);
    }

    static Ran withInput(String input, Object... args) {
        return on(input, false, Map.of(), args);
    }

    static Ran on(String input, boolean interactive, Map<String, String> environment, Object... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal =
                Terminal.of(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err, interactive, environment);
        int status =
                Sweepbench.run(terminal, Stream.of(args).map(String::valueOf).toArray(String[]::new));
        return new Ran(
                status,
                out.toString(UTF_8).replace("\r\n", "\n"),
                err.toString(UTF_8).replace("\r\n", "\n"));
    }

    /** The tool in a JVM of its own, for what depends on the heap or on signals. */
    static ProcessBuilder process(List<String> jvmArgs, Object... args) {
        return ChildJvm.command(
                Stream.concat(
                                jvmArgs.stream(),
                                Stream.of("sweepbench.lock", "sweepbench.key", "sweepbench.hurried")
                                        .map(name -> "-D" + name + "=" + System.getProperty(name)))
                        .toList(),
                Sweepbench.class,
                Stream.of(args).map(String::valueOf).toList());
    }

    static Ran finish(Process process) throws Exception {
        String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Ran(process.waitFor(), out, err);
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
