package org.sweepbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sweepbench.platform.message.Text;
import org.sweepbench.results.files.Json;

/**
 * Where a command reads and writes, so that tests can stand in for it.
 *
 * @param bytes standard output, for results
 * @param err standard error, for progress and warnings
 * @param interactive whether a person is looking at standard output
 * @param colour whether colour is welcome there
 */
record Terminal(
        InputStream in, PrintStream bytes, PrintWriter out, PrintWriter err, boolean interactive, boolean colour) {

    static Terminal of(
            InputStream in, OutputStream out, OutputStream err, boolean interactive, Map<String, String> environment) {
        PrintStream bytes = new PrintStream(new BufferedOutputStream(out), false, UTF_8);
        boolean colour = interactive
                && environment.getOrDefault("NO_COLOR", "").isEmpty()
                && !"dumb".equals(environment.get("TERM"));
        return new Terminal(
                in, bytes, new PrintWriter(bytes, true, UTF_8), new PrintWriter(err, true, UTF_8), interactive, colour);
    }

    @SuppressWarnings("SystemConsoleNull") // true again on every JDK, once the plain console is asked for
    static Terminal system() {
        System.setProperty("jdk.console", "java.base");
        return of(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                System.err,
                System.console() != null,
                System.getenv());
    }

    /** One line of JSON, which is written as it is made, since it may hold a large board. */
    void printJson(Object value) {
        try {
            Json.MAPPER.writer().without(StreamWriteFeature.AUTO_CLOSE_TARGET).writeValue(out, value);
            out.println();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void warn(String message) {
        err.println("sweepbench: warning: " + Text.oneLine(message));
    }

    void error(@Nullable String message) {
        err.println("sweepbench: " + Text.oneLine(String.valueOf(message)));
    }
}
